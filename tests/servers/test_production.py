"""Daphne, PostgreSQL, Redis, a Celery worker and beat, each for real."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import msgpack
import psycopg
import pytest
from celery import Celery
from redis import Redis
from websockets import ConnectionClosed

from tests.support.processes import wait_until
from tests.support.sites import Site
from tests.support.visitor import Visitor, play_to_the_end, whose_turn


def timed_out(page):
    return "Time ran out" in page.words("#event-log")


def test_beat_fires_a_timeout_and_pays_a_match_with_no_socket_connected(tmp_path, production):
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=3, **production) as site:
        people = site.game_of(["Ana", "Ben"])
        with site.celery("worker", "--concurrency=2") as worker:
            celery = Celery(broker=production["REDIS_URL"], set_as_current=False)
            with closing(celery):
                wait_until(lambda: celery.control.ping(limit=1), seconds=60)
            # A second is two sweeps, so anything that swept would not let it get this late.
            overdue = "SELECT 1 FROM games_match WHERE due_at < now() - interval '1 second'"
            wait_until(lambda: site.query(overdue))
            assert not timed_out(people[0].look()), "something other than beat moved"
            with site.celery("beat"):
                wait_until(lambda: timed_out(people[0].look()), seconds=60)

            play_to_the_end(people)
            assert "Counting" in people[0].look().words("#earnings")
            with site.celery("beat"):
                wait_until(lambda: people[0].look().words(".totals"), seconds=60)
        totals = {person.get("/accounts/profile/").words(".totals .xp") for person in people}
        assert totals == {"50 XP", "20 XP"}
        assert "Traceback" not in worker.output


def test_a_notice_reaches_another_process_without_waiting_for_a_heartbeat(tmp_path, production):
    with Site(tmp_path, **production) as one, Site(tmp_path, **production) as other:
        desk, (host, _) = one.moderator(), one.game_of(["Ana", "Ben"])
        users = "/admin/accounts/user/"
        ana = desk.get(f"{users}?q=Ana").select_one("[name=_selected_action]")["value"]
        # A heartbeat would find a suspension, but only the relay brings word of a warning.
        for action in ("warn", "suspend"):
            with host.socket(url=other.url) as socket:
                socket.frame()
                desk.post(
                    users,
                    action=action,
                    _selected_action=ana,
                    key=str(uuid4()),
                    reason="Rude",
                    length=1,
                )
                with pytest.raises(ConnectionClosed):
                    socket.error()
        with host.socket(url=other.url) as socket:
            assert socket.error() == "There is no such room."


def test_a_watched_table_keeps_time_without_celery(tmp_path, production):
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=1, **production) as site:
        host, _ = site.game_of(["Ana", "Ben"])
        with host.socket() as socket:
            assert socket.frame(until=timed_out)


def test_moves_cross_between_processes_even_while_redis_is_down(tmp_path, production, redis):
    with Site(tmp_path, **production) as one, Site(tmp_path, **production) as other:
        people = one.game_of(["Ana", "Ben"])
        with people[0].socket(url=other.url) as socket:
            socket.frame()

            def bid_and_see(quantity):
                whose_turn(people).press("bid", quantity=quantity, face=6)
                socket.frame(until=lambda page: page.words(".bid-words") == f"{quantity} sixes")

            for quantity in range(2, 9):
                bid_and_see(quantity)
            assert socket.heartbeats < 5, "each move waited for a heartbeat, not for Redis"
            redis.stop()
            assert people[0].http.get("/healthz").text == "redis unreachable\n"
            bid_and_see(9)
            redis.start()
            bid_and_see(10)


def test_a_move_does_not_wait_for_a_redis_that_hangs(tmp_path, production, redis):
    with Site(tmp_path, **production) as site:
        mover = whose_turn(site.game_of(["Ana", "Ben"]))
        with mover.socket() as socket:
            socket.frame()
            os.kill(redis.pid, signal.SIGSTOP)
            try:
                mover.press("bid", quantity=1, face=6)
                assert "Could not tell" not in site.output, "it waited until Redis was given up on"
                assert socket.frame(until=lambda page: page.words(".bid-words") == "1 six")
            finally:
                os.kill(redis.pid, signal.SIGCONT)


def test_sixty_people_in_quick_play_through_two_processes_get_one_seat_each(tmp_path, production):
    with Site(tmp_path, **production) as one, Site(tmp_path, **production) as other:
        people = [site.visitor() for site in (one, other) * 30]
        for person in people:
            person.http.get("/accounts/login/")
        with ThreadPoolExecutor(len(people)) as pool:
            # The database stalls for longer than anyone may wait for one of its connections.
            with psycopg.connect(production["DATABASE_URL"]) as database:
                database.execute("LOCK TABLE games_room")
                arrivals = pool.map(Visitor.quick_play, people)
                time.sleep(7)  # The length of the stall.
            list(arrivals)
        assert list(Counter(person.room for person in people).values()) == [6] * 10
        assert all(person.look().hand for person in people)


def test_a_change_is_published_to_redis_without_any_dice(tmp_path, production):
    with Site(tmp_path, **production) as site, Redis.from_url(production["REDIS_URL"]) as client:
        people = site.game_of(["Ana", "Ben"])
        with people[0].socket() as socket:
            socket.frame()
            (group,) = wait_until(lambda: client.pubsub_channels("*room*"))
            with client.pubsub(ignore_subscribe_messages=True) as listener:
                listener.subscribe(group)
                wait_until(lambda: client.pubsub_numsub(group)[0][1] == 2)
                whose_turn(people).raise_gently()
                message = wait_until(listener.get_message)
        assert set(msgpack.unpackb(message["data"])) == {"type", "code", "version"}
        wait_until(lambda: not client.pubsub_channels("*room*"))
