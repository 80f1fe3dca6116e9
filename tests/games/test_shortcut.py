"""Steps stored by the hand-written statement, against the same steps stored by the ORM."""

import asyncio
import json
from random import Random

import pytest
from django.db import connection, transaction

from games.actions import changes, dice, play, shortcut
from games.errors import Refused
from games.history import sql
from games.live.watched import WatchedTable
from games.models import Move, Player, Round
from games.models.cups import Cup
from games.queries.visibility import scene_after_steps, scene_of
from games.rules import Bid
from tests.support.matches import choices_for, random_move
from tests.support.pages import Page
from tests.support.tables import Party

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="PostgreSQL is not installed"),
]


@pytest.fixture
def run(settings, monkeypatch):
    """Runs shortcuts together, on one loop that lasts for the test."""

    async def together(steps):
        return await asyncio.gather(*steps)

    settings.EMBEDDED = False
    monkeypatch.setattr(WatchedTable, "commits_are_slow", False)
    monkeypatch.setattr(sql, "commit", (committer := sql.Committer()).commit)
    with asyncio.Runner() as runner:
        yield lambda *steps: runner.run(together(steps))
        runner.run(committer.close())


def move_at(table, move):
    game = table.game
    return table, game.players[game.position.to_move].user_id, game.turn_token, move


def rows_of(match):
    in_order = {"round__match": match}
    return [
        list(
            Round.objects.filter(match=match)
            .order_by("pk")
            .values_list("number", "opener", "loser")
        ),
        list(
            Move.objects.filter(**in_order)
            .order_by("pk")
            .values_list("round__number", "turn", "seat", "kind", "quantity", "face", "auto")
        ),
        sorted(Cup.objects.filter(**in_order).values_list("round__number", "seat", "faces")),
        list(Player.objects.filter(match=match).values_list("seat", "place")),
    ]


@pytest.mark.parametrize(("seed", "pace"), [(0, 0), (1, 1)])
def test_both_ways_store_the_same_rows(run, settings, monkeypatch, seed, pace):
    def play_match(short):
        monkeypatch.setattr(dice, "random", Random(seed))
        party, random, taken = Party.playing(3, choices=choices_for(seed)), Random(seed), 0
        table = party.table
        while not (position := table.game.position).over:
            if position.rolled:
                _, *move = step = move_at(table, random_move(position, random))
                (done,) = run(shortcut.make_move(*step)) if short else [None]
                done or play.make_move(party.code, *move)
            else:
                party.make_due()
                table = party.table
                (done,) = run(shortcut.advance(table)) if short else [None]
                done or party.wait()
            if done:
                assert scene_of(done) == scene_after_steps(scene_of(table), done) == party.scene
            table, taken = done or party.table, taken + bool(done)
        return rows_of(table.game.match), taken

    settings.LIARSDICE_PACE = pace
    (short_rows, taken), (long_rows, _) = play_match(short=True), play_match(short=False)
    assert short_rows == long_rows
    assert taken >= len(long_rows[1]) - 1


def test_only_one_of_two_moves_for_a_turn_is_stored(run):
    one, other = Party.playing(), Party.playing()
    table = one.table
    steps = [move_at(table, Bid(1, 2)), move_at(table, Bid(1, 3)), move_at(other.table, Bid(1, 4))]
    done = run(*(shortcut.make_move(*step) for step in steps))
    assert [bool(each) for each in done] == [True, False, True]
    assert run(shortcut.make_move(*steps[1])) == [None]
    assert (one.position.bid, other.position.bid, table.game.position.bid) == ((1, 2), (1, 4), None)


def test_it_neither_waits_for_a_lock_nor_overtakes_any_other_change(run):
    party = Party.playing()
    step = move_at(party.table, Bid(1, 2))
    with transaction.atomic():
        changes.lock_table(party.code)
        assert run(shortcut.make_move(*step)) == [None]
    party.press(party.host, "pause on")
    assert run(shortcut.make_move(*step)) == [None]
    assert not Move.objects.exists()


def test_a_timeout_does_not_go_this_way(run):
    party = Party.playing()
    party.make_due()
    assert run(shortcut.advance(party.table)) == [None]


class Viewer:
    user_id = None

    def __init__(self):
        self.frames = asyncio.Queue()
        self.show = self.frames.put


def test_a_slow_commit_is_taken_off_the_time_that_is_shown(run, monkeypatch, settings):
    async def slowly(*arguments, commit=sql.commit):
        await asyncio.sleep(1)
        return await commit(*arguments)

    async def watch():
        watched, viewer = WatchedTable(table), Viewer()
        watched.add(viewer)
        await viewer.frames.get()
        await watched.make_move(*move_at(table, Bid(2, 6))[1:])
        frame = await asyncio.wait_for(viewer.frames.get(), 10)
        watched.close()
        return Page(json.loads(frame)["html"])

    monkeypatch.setattr(sql, "commit", slowly)
    table = Party.playing().table
    (page,) = run(watch())
    shown = int(page.select_one("[data-ms-left]")["data-ms-left"]) / 1000
    assert 0 < shown <= settings.LIARSDICE_TURN_SECONDS - 1


def test_watchers_see_the_stored_move_and_not_the_one_that_lost_to_it(run):
    async def watch():
        watched, viewer = WatchedTable(before), Viewer()
        watched.add(viewer)
        await viewer.frames.get()
        with pytest.raises(Refused):
            await watched.make_move(*move_at(before, Bid(2, 6))[1:])
        assert viewer.frames.empty()
        watched.offer(after)
        frame = await asyncio.wait_for(viewer.frames.get(), 10)
        watched.close()
        return frame

    party = Party.playing()
    before = party.table
    play.make_move(party.code, *move_at(before, Bid(2, 3))[1:])
    after = party.table
    (frame,) = run(watch())
    assert "2 threes" in frame
    assert "2 sixes" not in frame
