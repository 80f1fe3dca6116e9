"""No transaction grows with a match or a career, and no room holds up a sweep."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from threading import Event

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from accounts.models import User
from games import batches, tasks, timing
from games.actions import deletion, flow, presence, rooms
from games.actions.changes import lock_table
from games.bots import Level
from games.models import Match, Move, Room
from games.queries.home import SetUp
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user, play_out_deserted

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def changes(monkeypatch):
    """Watches a count of rows, and lists how much each transaction changed it."""

    def watch(count):
        def note_commit(commit=connection.commit):
            totals.append(count())
            commit()
            found.append(abs(totals[-1] - totals[-2]))

        totals, found = [count()], []
        monkeypatch.setattr(connection, "commit", note_commit)
        return found

    monkeypatch.setattr(batches, "LONGEST_REST_SECONDS", 0)
    return watch


@pytest.mark.parametrize("way", ["leave", "skip", "no pauses"])
def test_bots_finish_a_match_a_few_turns_at_a_time(changes, settings, way):
    me = new_user()
    if way == "no pauses":
        party = Party.in_lobby([me], choices=["add-bot medium"] * 3)
        party.press(me, "start")
    else:
        party = Party(rooms.create_solo(me, SetUp(bots=(Level.MEDIUM,) * 3)))
    moves = changes(Move.objects.count)
    if way == "leave":
        party.leave(me)
        play_out_deserted()
    else:
        settings.LIARSDICE_PACE = 0
        play_until_out(party, me)
        while not party.position.over:
            party.press(me, "skip") if way == "skip" else party.wait()
    assert party.match.awaiting_payment
    assert max(moves) <= 2 * flow.TURNS_AT_ONCE < sum(moves)


def deserted_by(user):
    party = Party(rooms.create_solo(user, SetUp(bots=(Level.EASY,) * 2)))
    party.leave(user)
    return party


def test_someone_who_leaves_many_games_keeps_nobody_else_waiting():
    pest = new_user()
    first, _second, neighbours = deserted_by(pest), deserted_by(pest), deserted_by(new_user())
    play_out_deserted()
    assert neighbours.match.finished_at < first.match.finished_at


def test_skipping_again_meanwhile_adds_no_work(monkeypatch, settings):
    def press_again(table, game):
        monkeypatch.setattr(flow, "fast_forward", fast_forward)
        party.press(me, "skip")
        turns.append(party.match.turn)
        fast_forward(table, game)

    me, fast_forward = new_user(), flow.fast_forward
    party = Party(rooms.create_solo(me, SetUp(bots=(Level.MEDIUM,) * 3)))
    settings.LIARSDICE_PACE = 0
    play_until_out(party, me)
    turns = [party.match.turn]
    monkeypatch.setattr(flow, "fast_forward", press_again)
    party.press(me, "skip")
    assert (turns[1], party.position.over) == (turns[0], True)


def play_until_out(party, me):
    seat = party.table.game.seat_number_of(me.pk)
    while (position := party.position).dice[seat]:
        if position.to_move == seat:
            party.bid(*position.raises[-1]) if position.raises else party.call()
        else:
            party.wait() if party.table.due_at else party.press(me, "next")


@pytest.mark.parametrize("expired", [False, True])
def test_a_career_is_erased_a_few_matches_at_a_time(changes, expired):
    guest = User.objects.create_user("guest:1", guest_name="Sly Cook")
    for _ in range(12):
        stored(scripted(["12345", "12345"], 0), [guest, new_user()], Room.Kind.SOLO)
    User.objects.update(last_seen=timezone.localdate() - timedelta(days=92))
    matches = changes(Match.objects.count)
    tasks.clean_up() if expired else deletion.delete_account(guest)
    assert (max(matches), sum(matches)) == (deletion.MATCHES_AT_ONCE, 12)
    assert not Room.objects.exists()
    assert not User.objects.filter(pk=guest.pk).exists()


def test_removing_many_guests_leaves_gaps_for_other_writers(monkeypatch):
    def rest(seconds):
        assert not connection.in_atomic_block
        left.append(User.objects.count())

    long_ago, left = timezone.localdate() - timedelta(days=92), []
    User.objects.bulk_create(
        User(username=name, username_key=name, guest_name="Sly Cook", last_seen=long_ago)
        for name in map(str, range(120))
    )
    monkeypatch.setattr("time.sleep", rest)
    tasks.clean_up()
    assert left == [70, 20, 0]


@contextmanager
def locked(party):
    """Another connection holds the room's lock, for ten seconds at most."""

    def hold():
        with transaction.atomic():
            lock_table(party.code)
            held.set()
            in_time = done.wait(10)
        connection.close()
        return in_time

    held, done = Event(), Event()
    with ThreadPoolExecutor(1) as thread:
        holder = thread.submit(hold)
        held.wait()
        try:
            yield
        finally:
            done.set()
    assert holder.result(), "it waited for the lock"


@pytest.mark.row_locks
def test_the_sweeps_pass_over_a_locked_room_and_come_back_to_it(caplog):
    def sweep():
        for task in (tasks.advance_clocks, tasks.pay_rewards, tasks.count_who_is_there):
            task()

    def is_swept(party):
        unpaid = party.table.room.matches.filter(awaiting_payment=True)
        return [bool(party.position.bid), not unpaid, party.table.room.watchers == 1]

    stuck, free = parties = [Party.playing(3), Party.playing(3)]
    for party in parties:
        party.play_to_the_end()
        for user in party.users:
            party.press(user, "rematch")
        presence.note_visit(party.table.room, None, "a spectator")
    for party in parties:
        party.make_due(late=0.5)
    with locked(stuck):
        sweep()
        assert (is_swept(stuck), is_swept(free)) == ([False] * 3, [True] * 3)
    stuck.make_due(late=0.5)
    sweep()
    assert (is_swept(stuck), caplog.text) == ([True] * 3, "")


@pytest.mark.row_locks
def test_a_locked_room_keeps_no_other_deserted_match_waiting(caplog):
    stuck, free = deserted_by(new_user()), deserted_by(new_user())
    with locked(stuck):
        play_out_deserted()
        assert (stuck.position.over, free.position.over, caplog.text) == (False, True, "")


@pytest.mark.row_locks
def test_a_move_gives_up_on_a_room_that_stays_locked(monkeypatch):
    monkeypatch.setattr(timing, "LOCK_WAIT", 0.05)
    party = Party.playing()
    with locked(party), pytest.raises(OperationalError):
        party.bid(1, 2)
    party.bid(1, 2)
