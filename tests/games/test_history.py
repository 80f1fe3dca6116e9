from dataclasses import replace
from random import Random

import pytest

from accounts.models import User
from games import dispatch, rules
from games.actions import clock, play, seats, steps
from games.history import History, UnknownRules
from games.models import Match
from games.queries.visibility import scene_of, viewer_of
from games.signals import room_changed
from tests.support.matches import EVERY_RULE_SET, choices_for, random_move
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def everything(table):
    scene = replace(scene_of(table), version=0, clock=None)
    return scene, table.due_at, [viewer_of(table, player.user_id) for player in table.game.players]


@pytest.mark.parametrize("seed", range(7))
def test_a_stored_match_replays_to_what_was_shown_live(seed, django_capture_on_commit_callbacks):
    random, shown = Random(seed), []
    party = Party.playing(2 + seed % 5, choices=choices_for(seed))
    users, table = party.users, party.table

    def listener(table, **signal):
        shown.extend([table] if table else [])

    room_changed.connect(listener)
    while not (position := table.game.position).over:
        with django_capture_on_commit_callbacks(execute=True):
            if random.random() < 0.02:
                seats.leave(party.code, users[random.choice(position.still_in)].pk)
            elif position.to_move is None or random.random() < 0.1:
                party.wait()
            else:
                move = random_move(position, random)
                user_id = users[position.to_move].pk
                steps.take(party.code, play.MakeMove(user_id, table.game.turn_token, move))
        table = party.table
        assert table.game.position.over or everything(table) == everything(shown.pop())

    assert {player.seat: player.place for player in table.game.players} == position.places
    losers = table.game.match.rounds.exclude(loser=None).order_by("number")
    assert [round.loser for round in losers] == [
        reveal.loser for reveal in position.reveals if reveal.loser is not None
    ]


@pytest.mark.slow
def test_a_stored_match_replays_to_its_result_under_every_rule_set():
    random, users = Random(0), [new_user() for _ in range(3)]
    for rule_set in EVERY_RULE_SET:
        party = Party.under(rule_set, users)
        end = party.play_at_random(random, turns=1000)
        game = party.table.game
        assert (game.position, end.rules, end.over) == (end, rule_set, True)
        assert {player.seat: player.place for player in game.players} == end.places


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
    with django_assert_max_num_queries(14):
        dispatch.perform(party.code, mover.pk, fields)


def test_an_idle_sweep_opens_no_transaction(django_assert_num_queries):
    Party.playing()
    with django_assert_num_queries(3):
        clock.advance_all()


def test_a_match_from_a_later_release_is_not_replayed_under_these_rules():
    party = Party.playing()
    assert party.match.rules_version == rules.VERSION
    Match.objects.update(rules_version=rules.VERSION + 1)
    with pytest.raises(UnknownRules, match="version 2"):
        party.bid(1, 2)


def test_a_new_bot_does_not_take_the_place_of_a_removed_one_with_its_name():
    # A bot takes the first portrait that is free, so the people's must not be left to chance.
    host, leaver = (User.objects.create_user(name, portrait="raccoon") for name in ("Ana", "Ben"))
    party = Party.in_lobby([host, leaver], choices=["add-bot easy"])
    party.press(host, "start")
    party.leave(leaver)
    seats.take_seat(party.code, leaver)
    party.leave(host)
    old = party.scene.seats[0]
    party.press(leaver, f"remove {old.id}")
    party.press(leaver, "add-bot hard")
    came_back, new = party.scene.seats
    assert (new.character.name, new.number) == (f"{old.character.name} (2)", None)
    assert came_back.number == party.table.game.seat_number_of(leaver.pk)
