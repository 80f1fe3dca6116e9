"""Ctrl+C and SIGTERM finish what they can, and always end the process."""

import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.processes import is_listening, wait_until
from tests.support.sites import Site
from tests.support.visitor import PASSWORD


@pytest.mark.parametrize(("how", "stuck"), [(signal.SIGINT, False), (signal.SIGTERM, True)])
def test_a_signal_during_a_sign_up(tmp_path, how, stuck):
    """The sign-up waits for the write lock, so it is sure to be in flight."""
    with (
        Site(tmp_path) as site,
        ThreadPoolExecutor(1) as thread,
        closing(sqlite3.connect(tmp_path / "data/liarsdice.sqlite3")) as database,
    ):
        ana, (ben, _) = site.visitor(), site.game_of(["Ben", "Cy"])
        fields = {"username": "Ana", "password1": PASSWORD}
        ana.get("/")
        fields["csrfmiddlewaretoken"] = ana.http.cookies["csrftoken"]
        with ben.socket() as socket:
            socket.frame()
            database.execute("BEGIN IMMEDIATE")
            steps = []
            answer = thread.submit(
                ana.http.post,
                "/accounts/signup/",
                data=fields,
                follow_redirects=False,
                extensions={"trace": lambda step, _: steps.append(step)},
            )
            wait_until(lambda: "http11.send_request_body.complete" in steps)
            # Once a later request has been answered, the server has read the sign-up.
            site.visitor().get("/guide/")
            assert not answer.done()
            os.kill(site.pid, how)
            wait_until(lambda: not is_listening(site.port))
            if not stuck:
                database.rollback()
            assert site.wait(seconds=15) == 0
        if stuck:
            assert isinstance(answer.exception(), httpx.TransportError)
        else:
            assert answer.result().status_code == 302
        assert ("unfinished" in site.output) == stuck
        assert len(site.query("SELECT 1 FROM accounts_user WHERE username = 'Ana'")) == (not stuck)
