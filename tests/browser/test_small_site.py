"""The small public site from deploy/small/, and a site under a sub-path, both behind Caddy."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.processes import Process, clean_environment, free_port, wait_until
from tests.support.services import CADDY, caddy
from tests.support.sites import PROGRAMS, Site

from .chromium import wait_for_scripts
from .play import button, is_over, play_recklessly, sign_up

pytestmark = pytest.mark.skipif(not CADDY, reason="Caddy is not installed")

SMALL = Path(__file__).parents[2] / "deploy" / "small"


def shipped(name, changes):
    text = (SMALL / name).read_text()
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], text)


def commands_of(unit, changes):
    lines = re.findall("ExecStart=-?(.*)", shipped(unit, changes | {"$$": "$", "%%": "%"}))
    return [shlex.split(line) for line in lines]


def wait_for_certificate(proxy):
    wait_until(lambda: "certificate obtained successfully" in proxy.output)


def play_over_the_socket(page, frame=None):
    received, frame = [], frame or page
    page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    button(frame, "Play now").click()
    wait_for_scripts(frame)
    while not is_over(frame):
        play_recklessly(frame)
    assert len(received) > 3


@pytest.fixture
def page(new_page):
    # Chromium refuses a service worker from a certificate that it does not trust.
    return new_page(ignore_https_errors=True, reduced_motion="reduce", service_workers="block")


def test_the_shipped_files_serve_a_game_and_back_it_up(page, tmp_path):
    port, public = free_port(), free_port()
    changes = {
        "dice.example.com": f"localhost:{public}",
        "8000": str(port),
        "/opt/liarsdice/current/bin": str(PROGRAMS),
        "/var/lib/liarsdice": str(tmp_path),
    }
    (tmp_path / ".env").write_text(shipped("settings.env", changes))
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups" / "old.sqlite3").touch()
    os.utime(tmp_path / "backups" / "old.sqlite3", (0, 0))
    env = clean_environment(LIARSDICE_PACE=0)
    (serve,) = commands_of("liarsdice.service", changes)
    with (
        Process(serve, tmp_path / "site.log", port, env=env) as site,
        caddy(tmp_path, shipped("Caddyfile", changes), public) as proxy,
    ):
        wait_for_certificate(proxy)
        page.goto(f"https://localhost:{public}/")
        sign_up(page, "Ana")
        play_over_the_socket(page)
        assert all(cookie["secure"] for cookie in page.context.cookies())
        check = [PROGRAMS / "liarsdice", "check", "--deploy", "--fail-level", "WARNING"]
        for command in [check, *commands_of("liarsdice-backup.service", changes)]:
            subprocess.run(command, env=env, cwd=tmp_path, check=True)

    backup, key = sorted((tmp_path / "backups").iterdir())
    assert b"Ana" in backup.read_bytes()
    assert key.read_text() == (tmp_path / "secret_key").read_text()
    assert not re.search("WARNING|ERROR", site.output)


# Between them these cover both modes, whose static files differ, and both kinds of proxy.
@pytest.mark.parametrize(
    ("mode", "handle"), [("embedded", "handle_path"), ("production", "handle")]
)
def test_a_game_a_replay_and_an_embed_under_a_sub_path(page, post, tmp_path, request, mode, handle):
    public = free_port()
    url, astray = f"https://localhost:{public}/games/dice/", []
    settings = request.getfixturevalue("production") if mode == "production" else {}
    site = Site(tmp_path, LIARSDICE_URL=url, **settings | {"LIARSDICE_PACE": 0})
    caddyfile = f"""localhost:{public} {{
        header Referrer-Policy no-referrer {{
            defer
        }}
        {handle} /games/dice/* {{
            reverse_proxy 127.0.0.1:{site.port}
        }}
        respond 404
    }}
    """
    page.context.on("response", lambda got: got.status < 400 or astray.append(got.url))
    with site, caddy(tmp_path, caddyfile, public) as proxy:
        wait_for_certificate(proxy)
        page.goto(url)
        sign_up(page, "Ana")
        play_over_the_socket(page)

        page.goto(page.locator("#watch-replay").evaluate("(link) => link.href"))
        assert page.url.startswith(f"{url}replays/")
        wait_for_scripts(page)
        page.get_by_role("link", name="Next move").click()
        expect(page.locator("#game")).to_have_attribute("data-step", "2")
        button(page, "Menu").click()
        page.get_by_role("link", name="Share or embed").click()
        expect(page.get_by_label("plain link")).to_have_value(re.compile(f"^{url}replays/"))
        expect(page.frame_locator("iframe").get_by_role("slider")).to_be_visible()

        page.goto(f"{url}share/?bots=1")
        line = page.get_by_label("Paste this line").input_value()
        page.goto(post(line.replace("<iframe", '<iframe sandbox="allow-scripts"')))
        play_over_the_socket(page, page.main_frame.child_frames[0])
    assert [each for each in astray if each.startswith("https")] == []
    assert "WARNING" not in site.output
