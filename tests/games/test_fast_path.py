"""Steps that are decided on the live layer's copy of a table, on PostgreSQL and on SQLite."""

import asyncio
from functools import partial
from random import Random

import pytest
from django.db import OperationalError, transaction
from django.utils import timezone

from games import signals, timing
from games.actions import changes, clock, dice, steps
from games.actions.fast_path import FastPath
from games.actions.play import MakeMove
from games.errors import Refused
from games.history import History
from games.history.sql import BatchStatement
from games.models import Move, Player, Round
from games.models.cups import Cup
from games.queries.visibility import scene_of
from games.rules import Bid, Call
from tests.support.matches import choices_for, random_move
from tests.support.tables import Party
from tests.support.watching import watching

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def store():
    """Stores steps together, and returns for each whether it was stored."""

    async def one(step):
        try:
            await fast_path.store(step)
        except steps.VersionConflict:
            return False
        return True

    async def keep_storing():
        while True:
            await fast_path.store_next_batch()

    async def together(*batch):
        return await asyncio.gather(*map(one, batch))

    fast_path = FastPath()
    with asyncio.Runner() as runner:
        writer = runner.get_loop().create_task(keep_storing())
        yield lambda *batch: runner.run(together(*batch))
        writer.cancel()
        runner.run(fast_path.close())


def decide(table, move):
    game = table.game
    user_id = game.players[game.position.to_move].user_id
    return steps.decide(table, MakeMove(user_id, game.turn_token, move))


def rows_of(match):
    rounds = Round.objects.filter(match=match).order_by("pk")
    moves = Move.objects.filter(round__match=match).order_by("pk")
    cups = Cup.objects.filter(round__match=match)
    return [
        list(rounds.values_list("number", "opener", "loser")),
        list(
            moves.values_list("round__number", "turn", "seat", "kind", "quantity", "face", "auto")
        ),
        sorted(cups.values_list("round__number", "seat", "faces")),
        list(Player.objects.filter(match=match).values_list("seat", "place", "timeouts")),
    ]


@pytest.fixture
def heard():
    """Lists the signals that are sent."""
    found, names = [], ("room_changed", "turn_began", "match_finished")
    receivers = {name: partial(lambda name, **signal: found.append(name), name) for name in names}
    for name, receiver in receivers.items():
        getattr(signals, name).connect(receiver)
    yield found
    for name, receiver in receivers.items():
        getattr(signals, name).disconnect(receiver)


@pytest.mark.parametrize(("seed", "pace"), [(0, 0), (1, 1)])
def test_both_paths_store_the_same_rows_and_send_the_same_signals(
    store, heard, settings, monkeypatch, seed, pace
):
    def play_match(keep):
        monkeypatch.setattr(dice, "random", Random(seed))
        party = Party.playing(2, choices=[*choices_for(seed), "add-bot easy"])
        table, random = party.table, Random(seed)
        heard.clear()
        while not (position := (game := table.game).position).over:
            if position.rolled and not game.players[position.to_move].bot and random.random() < 0.9:
                step = decide(table, random_move(position, random))
            else:
                game.match.due_at = timezone.now()
                step = steps.decide(table, clock.tick)
            keep(step)
            table = step.table
            if not step.ends_match and random.random() < 0.2:
                assert scene_of(table).roster == party.scene.roster
                assert (table.due_at, table.game.position) == (party.table.due_at, party.position)
        assert party.match.awaiting_payment
        return rows_of(party.match), list(heard)

    settings.LIARSDICE_PACE = pace
    (fast_rows, fast_signals), locked = play_match(store), play_match(steps.store)
    assert (fast_rows, fast_signals) == locked
    assert fast_signals[-2:] == ["room_changed", "match_finished"]
    assert fast_signals.count("match_finished") == 1 < fast_signals.count("turn_began")


@pytest.mark.usefixtures("_all_twos")
def test_a_batch_stores_the_place_of_every_seat_that_one_call_puts_out(store):
    party = Party.playing(4, choices=["starting_dice 3", "spot_on on"])
    # Two seats are caught twice each, which leaves them with one die.
    first = party.position.to_move
    for victim in [first, first, (first + 1) % 4, (first + 1) % 4]:
        while party.position.to_move != victim:
            party.bid(*party.position.raises[0])
        party.play_round()
    party.bid(8, 2)
    step = decide(party.table, Call.SPOT_ON)
    assert store(step) == [True]
    places = {player.seat: player.place for player in party.table.game.players if player.place}
    assert places == step.after.position.places == {first: 4, (first + 1) % 4: 3}


def test_deciding_touches_neither_the_database_nor_the_table(django_assert_num_queries):
    party = Party.playing()
    party.make_due()
    table = party.table
    before = table.room.version, table.game.position, table.due_at
    with django_assert_num_queries(0):
        step = steps.decide(table, clock.tick)
    assert [player.timeouts for player in step.changed_players] == [1]
    assert (table.room.version, table.game.position, table.due_at) == before
    assert not any(player.timeouts for player in table.game.players)


def test_only_one_of_two_moves_for_a_turn_is_stored(store):
    one, other = Party.playing(), Party.playing()
    table = one.table
    batch = [decide(table, Bid(1, 2)), decide(table, Bid(1, 3)), decide(other.table, Bid(1, 4))]
    first, second, third = store(*batch)
    assert (first != second, third) == (True, True)
    assert store(*batch[:2]) == [False, False]
    assert (one.position.bid, other.position.bid) == ((1, 2) if first else (1, 3), (1, 4))
    assert Move.objects.count() == 2


def test_a_step_overtakes_no_other_change(store):
    party = Party.playing()
    step = decide(party.table, Bid(1, 2))
    party.press(party.host, "pause on")
    assert store(step) == [False]
    assert not Move.objects.exists()


@pytest.mark.row_locks
def test_a_batch_passes_over_a_locked_room_whose_step_then_waits_alone(store, monkeypatch):
    monkeypatch.setattr(timing, "LOCK_WAIT", 0.2)
    stuck, free = Party.playing(), Party.playing()
    batch = [decide(party.table, Bid(1, 2)) for party in (stuck, free)]
    with transaction.atomic():
        changes.lock_table(stuck.code)
        with pytest.raises(OperationalError):
            store(*batch)
    assert (stuck.position.bid, free.position.bid) == (None, (1, 2))
    assert store(batch[0]) == [True]


def test_a_step_whose_transaction_was_rolled_back_can_be_stored_again(store, settings):
    settings.LIARSDICE_PACE = 0
    party = Party.playing()
    party.bid(1, 2)
    step = decide(party.table, Call.LIAR)
    with transaction.atomic():
        steps.store(step)
        transaction.set_rollback(True)
    assert store(step) == [True]
    assert History.replay(party.match).perspective(0) == step.after.history.perspective(0)
    assert party.position.round == 2


def test_a_move_on_a_copy_that_is_out_of_date_is_decided_again(monkeypatch):
    party = Party.playing()
    with watching(party, None) as live:
        # Another process makes these changes, and this one is not told.
        monkeypatch.setattr(live.hub, "announce", lambda *change: None)
        party.press(party.host, "emote ha")
        live.run(live.watched.take_step(live.command(Bid(1, 2))))
        game = party.table.game
        live.run(live.watched.take_step(MakeMove(party.mover.pk, game.turn_token, Bid(1, 3))))
        with pytest.raises(Refused, match="already over"):
            live.run(live.watched.take_step(live.command(Bid(2, 6))))
    assert [made.bid for made in party.position.bids] == [(1, 2), (1, 3)]


def test_watchers_are_not_shown_a_move_that_could_not_be_stored(monkeypatch):
    def fail(*arguments):
        raise OperationalError

    async def store_nothing(*arguments):
        return []

    party = Party.playing()
    with watching(party, None) as live:
        with monkeypatch.context() as broken:
            broken.setattr(History, "save", fail)
            broken.setattr(BatchStatement, "store", store_nothing)
            with pytest.raises(OperationalError):
                live.move(Bid(2, 6))
        live.move(Bid(2, 3))
    sent = str(live.watchers[0].frames)
    assert ("2 threes" in sent, "2 sixes" in sent) == (True, False)
