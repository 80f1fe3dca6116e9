from random import Random

import pytest

from games import dispatch
from games.actions import changes, clock, play, seats
from games.history import History
from games.models import Match
from games.queries.visibility import scene_of, viewer_of
from tests.support.matches import choices_for, random_move
from tests.support.tables import Party

pytestmark = pytest.mark.django_db


def everything(table):
    return scene_of(table), [viewer_of(table, player.user_id) for player in table.game.players]


@pytest.mark.parametrize("seed", range(10))
def test_a_stored_match_replays_to_what_was_shown_live(seed, django_capture_on_commit_callbacks):
    random, shown = Random(seed), []
    party = Party.playing(2 + seed % 5, choices=choices_for(seed))
    users, table = party.users, party.table

    def listener(table, **signal):
        shown.append(table)

    changes.table_changed.connect(listener)
    while not (position := table.game.position).over:
        with django_capture_on_commit_callbacks(execute=True):
            if random.random() < 0.02:
                seats.leave(party.code, users[random.choice(position.still_in)].pk)
            elif position.to_move is None or random.random() < 0.1:
                party.wait()
            else:
                move = random_move(position, random)
                play.make_move(party.code, users[position.to_move].pk, table.game.turn_token, move)
        table = party.table
        assert everything(table) == everything(shown.pop())

    assert {player.seat: player.place for player in table.game.players} == position.places
    losers = table.game.match.rounds.exclude(loser=None).order_by("number")
    assert [round.loser for round in losers] == [
        reveal.loser for reveal in position.reveals if reveal.loser is not None
    ]


def test_a_reader_ignores_rows_newer_than_the_match_that_it_holds():
    party = Party.playing()
    match, position = Match.objects.get(), party.position
    party.play_round()
    assert History.replay(match).position == position


def test_a_move_takes_no_more_queries_late_in_a_match(django_assert_max_num_queries):
    party = Party.playing(6)
    for _ in range(12):
        party.play_round()
    mover, fields = party.mover, {"action": "bid", "quantity": 1, "face": 2}
    fields["turn"] = party.table.game.turn_token
    with django_assert_max_num_queries(13):
        dispatch.perform(party.code, mover.pk, fields)


def test_an_idle_sweep_is_one_query(django_assert_num_queries):
    Party.playing()
    with django_assert_num_queries(1):
        clock.advance_all()
