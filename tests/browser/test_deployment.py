"""The container-free deployment, from the files in deploy/, behind nginx with TLS."""

import re
import subprocess
from contextlib import ExitStack

import httpx
import pytest
from dotenv import dotenv_values
from playwright.sync_api import expect

from tests.support.deployment import DEPLOY, Nginx, command_of
from tests.support.processes import Process, clean_environment, free_port
from tests.support.services import NGINX
from tests.support.sites import PROGRAMS

from .play import button, is_over, play_recklessly, sign_up


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
@pytest.mark.timeout(600)
def test_a_whole_game_behind_the_shipped_proxy(new_page, production, tmp_path):
    ports = [free_port(), free_port()]
    proxy = Nginx(tmp_path / "nginx", ports)
    filled_in = {
        "LIARSDICE_URL": proxy.url,
        "SECRET_KEY": "abcdefghij" * 5,
        "LIARSDICE_METRICS_TOKEN": "t0ken",
    }
    env = clean_environment(
        **dotenv_values(DEPLOY / "liarsdice.env.example") | production | filled_in
    )
    subprocess.run(command_of("migrate"), env=env, check=True, capture_output=True)
    check = [PROGRAMS / "liarsdice", "check", "--deploy", "--fail-level", "WARNING"]
    subprocess.run(check, env=env, check=True, cwd=tmp_path)
    with ExitStack() as running:
        parts = [
            running.enter_context(
                Process(command_of(unit, port), tmp_path / f"{unit}{port}", port, env=env)
            )
            for unit, port in [
                ("worker", None),
                ("beat", None),
                ("web@", ports[0]),
                ("web@", ports[1]),
            ]
        ]
        running.enter_context(proxy)
        url, frames = proxy.url, []
        # Chromium refuses a service worker under a self-signed certificate.
        self_signed = {"ignore_https_errors": True, "service_workers": "block"}
        ana, ben = (new_page(**self_signed, reduced_motion="reduce") for _ in range(2))
        ben.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)),
        )
        ana.goto(url)
        sign_up(ana, "Ana")
        button(ana, "Create room").click()
        ana.wait_for_url("**/rooms/*/")
        ben.goto(ana.url)
        button(ben, "Take a seat").click()
        button(ana, "Start").click()
        while not (is_over(ana) and is_over(ben)):
            for page in (ana, ben):
                if page.locator("#game").count():
                    play_recklessly(page)
        expect(ana.locator(".totals")).to_contain_text("XP", timeout=30_000)
        assert len(frames) > 10
        assert all(cookie["secure"] for cookie in ana.context.cookies())

        with httpx.Client(verify=False, trust_env=False) as http:
            script = http.get(url + ana.locator("script[src*=main]").get_attribute("src"))
            assert re.search(r'"\./clock\.[0-9a-f]{12}\.js"', script.text)
            assert "immutable" in script.headers["cache-control"]
            assert script.headers["content-encoding"] == "gzip"
            assert http.get(f"{url}/healthz").text == "ok\n"
            token, direct = (
                {"Authorization": "Bearer t0ken"},
                [f"http://127.0.0.1:{port}/metrics" for port in ports],
            )
            assert http.get(f"{url}/metrics", headers=token).status_code == 404
            assert http.get(direct[0], headers={"Authorization": "Bearer wrong"}).status_code == 404
            sockets = [
                re.search(r"^liarsdice_sockets (\d+)", http.get(each, headers=token).text, re.M)[1]
                for each in direct
            ]
            assert sorted(sockets) == ["0", "2"]

    logs = "".join(part.output for part in (proxy, *parts))
    assert "POST /rooms 302" in logs
    assert ana.url.split("/")[-2] not in logs
    assert "ERROR" not in logs
