"""When a service hangs or is full, pages and monitors say so."""

import resource
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.mail import settings_for
from tests.support.pages import Page
from tests.support.processes import frozen, wait_until
from tests.support.sites import Site
from tests.support.visitor import PASSWORD, whose_turn


def health(visitor):
    response = visitor.http.get("/healthz")
    return response.status_code, response.text.strip()


def refusal(visitor, address, **fields):
    fields["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    response = visitor.http.post(address, data=fields)
    return response.status_code, Page(response.text).words("h1")


UNAVAILABLE = (503, "That is not available just now")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux")
def test_a_disk_that_takes_no_more(tmp_path):
    with Site(tmp_path, logs_errors=True) as site:
        me = site.visitor()
        me.get("/")
        unlimited = resource.prlimit(site.pid, resource.RLIMIT_FSIZE)
        # SQLite's index of its log is 32 kB, and it cannot even read without that.
        resource.prlimit(site.pid, resource.RLIMIT_FSIZE, (32 * 1024, unlimited[1]))
        assert refusal(me, "/play/", bots=1, level="easy", preset="classic") == UNAVAILABLE
        wait_until(lambda: health(me) == (503, "database cannot write"))
        resource.prlimit(site.pid, resource.RLIMIT_FSIZE, unlimited)
        wait_until(lambda: health(me) == (200, "ok"))
        me.play_now()


def test_a_frozen_postgresql_and_a_frozen_redis(tmp_path, production, redis, postgresql):
    with (
        Site(tmp_path, logs_errors=True, LIARSDICE_METRICS_TOKEN="t", **production) as site,
        ThreadPoolExecutor(3) as threads,
    ):
        me, stranger = whose_turn(site.game_of(["Ana", "Ben"])), site.visitor()
        stranger.get("/")
        turn = me.look().turn
        with frozen(postgresql):
            metrics = threads.submit(me.http.get, "/metrics", headers={"Authorization": "Bearer t"})
            assert health(me) == (503, "database unreachable")
            assert "liarsdice_sockets" in metrics.result().text
        with frozen(redis):
            login = threads.submit(refusal, stranger, "/accounts/login/", login="A", password="b")
            move = threads.submit(me.press, "bid", turn=turn, quantity=1, face=6)
            assert health(stranger) == (503, "redis unreachable")
            assert login.result() == UNAVAILABLE
            assert move.result().words(".bid-words") == "1 six"
        wait_until(lambda: health(me) == (200, "ok"))


def test_a_hanging_mail_server_holds_no_page(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        Site(tmp_path, **settings_for(silent.getsockname()[1])) as site,
    ):
        silent.settimeout(20)
        site.visitor().post(
            "/accounts/signup/", username="Ana", email="a@b.test", password1=PASSWORD
        )
        with silent.accept()[0]:
            site.visitor().post("/accounts/password/reset/", email="a@b.test")
            assert "Could not send" not in site.output, "a page waited until the server timed out"
