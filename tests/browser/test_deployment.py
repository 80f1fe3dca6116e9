"""The container-free deployment, from the files in deploy/, behind nginx with TLS."""

import re
import shlex
import shutil
import subprocess
import tomllib
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml
from dotenv import dotenv_values
from playwright.sync_api import expect

from tests.support.processes import Process, clean_environment, free_port
from tests.support.services import NGINX, new_certificate
from tests.support.sites import PROGRAMS

from .play import button, is_over, play_recklessly, sign_up

DEPLOY = Path(__file__).parents[2] / "deploy"


def command_of(unit, port=None):
    line = re.search("ExecStart=(.*)", (DEPLOY / f"systemd/liarsdice-{unit}.service").read_text())[
        1
    ]
    return shlex.split(line.replace("/opt/liarsdice/bin", str(PROGRAMS)).replace("%i", str(port)))


def nginx(folder, web_ports):
    """The shipped files, with only their ports, their user and their paths changed."""
    port = free_port()
    shutil.copytree(DEPLOY / "nginx", folder)
    (folder / "upstreams-local.conf").rename(folder / "liarsdice-upstreams.conf")
    temporary = "".join(
        f"{each}_temp_path tmp; " for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    changes = {
        ":8001": f":{web_ports[0]}",
        ":8002": f":{web_ports[1]}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/var/log/nginx": str(folder),
        "user nginx;": "daemon off; master_process off; pid nginx.pid;",
        "http {": f"http {{ access_log off; {temporary}",
    }
    for path in folder.iterdir():
        path.write_text(
            re.sub("|".join(map(re.escape, changes)), lambda m: changes[m[0]], path.read_text())
        )
    (folder / "tls").mkdir()
    new_certificate(folder / "tls")
    return Process([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder / "out", port)


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
@pytest.mark.timeout(600)
def test_a_whole_game_behind_the_shipped_proxy(new_page, production, tmp_path):
    filled_in = {
        "ALLOWED_HOSTS": "127.0.0.1",
        "SECRET_KEY": "abcdefghij" * 5,
        "LIARSDICE_METRICS_TOKEN": "t0ken",
    }
    env = clean_environment(
        **dotenv_values(DEPLOY / "liarsdice.env.example") | production | filled_in
    )
    subprocess.run(command_of("migrate"), env=env, check=True, capture_output=True)
    check = [PROGRAMS / "liarsdice", "check", "--deploy", "--fail-level", "WARNING"]
    subprocess.run(check, env=env, check=True, cwd=tmp_path)
    ports = [free_port(), free_port()]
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
        proxy = running.enter_context(nginx(tmp_path / "nginx", ports))
        url, frames = f"https://127.0.0.1:{proxy.port}", []
        ana, ben = (new_page(ignore_https_errors=True, reduced_motion="reduce") for _ in range(2))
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

    logs = "".join(
        [(tmp_path / "nginx/liarsdice.log").read_text(), *(part.output for part in parts)]
    )
    assert "POST /rooms 302" in logs
    assert ana.url.split("/")[-2] not in logs
    assert "ERROR" not in logs


def test_the_compose_file_runs_the_same_commands_and_names_files_that_exist():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    for name in ("worker", "beat", "migrate"):
        assert f"{PROGRAMS}/{services[name]['command']}".split() == command_of(name)
    webs = re.findall(
        r"server ([\w-]+):8000", (DEPLOY / "nginx/upstreams-compose.conf").read_text()
    )
    assert (
        webs
        == [name for name in services if name.startswith("web")]
        == list(services["proxy"]["depends_on"])
    )
    mounted = [each.partition(":")[0] for each in services["proxy"]["volumes"]]
    assert [each for each in mounted if not (DEPLOY / each).exists()] in ([], ["./tls"])
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    project = tomllib.loads((DEPLOY.parent / "pyproject.toml").read_text())
    copied = re.findall("^!(.*)", (DEPLOY.parent / ".dockerignore").read_text(), re.M)
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]) < set(copied)
