"""The nginx files in deploy/, in front of two servers that answer with their own port."""

import socket
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import httpx
import pytest

from tests.support.deployment import Nginx
from tests.support.processes import wait_until
from tests.support.services import NGINX

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")
under_any_path = pytest.mark.parametrize("prefix", ["", "/dice", "/play/liars_dice2"])


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(str(self.server.server_port).encode())


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.fixture(scope="module")
def web_ports():
    with ExitStack() as running:
        servers = [HTTPServer(("127.0.0.1", 0), SaysItsPort) for _ in range(2)]
        for server in servers:
            running.enter_context(server)
            Thread(target=server.serve_forever, args=[0.01]).start()
            running.callback(server.shutdown)
        yield [server.server_port for server in servers]


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, web_ports):
    with Nginx(tmp_path_factory.mktemp("nginx"), web_ports) as process:
        yield process


@pytest.fixture
def http(proxy):
    with httpx.Client(base_url=proxy.url, verify=False, trust_env=False) as client:
        yield client


@under_any_path
def test_a_room_stays_on_one_process_and_rooms_are_shared_out(http, prefix):
    def processes_of(code):
        paths = (f"/rooms/{code}/", f"/ws/rooms/{code}/", f"/rooms/{code}/frame/")
        return {http.get(prefix + path).text for path in paths}

    rooms = [processes_of(f"ROOM{number}") for number in range(40)]
    assert {len(processes) for processes in rooms} == {1}
    assert len(set.union(*rooms)) == 2


@under_any_path
def test_metrics_are_refused(http, prefix):
    for path in ("/metrics", "/metrics?a=b", "/%6Detrics"):
        assert http.get(prefix + path).status_code == 404
    assert http.get(f"{prefix}/healthz").status_code == 200


@under_any_path
def test_standard_output_has_each_section_and_no_secret(proxy, http, prefix):
    sections = {
        "/rooms/secret/": "/rooms",
        "/ws/rooms/secret/": "/ws",
        "/embed/replays/secret/": "/embed",
        "/accounts/password/reset/key/secret/": "/accounts",
        "/join/?code=secret": "/join",
        "/unknown/secret/": "/" + (prefix or "/unknown").split("/")[1],
    }

    def logged():
        return [line.split()[3] for line in proxy.output.splitlines() if " 200 " in line]

    # nginx logs a request after it answers, so this one shows that the earlier ones are in.
    marker = f"/marker{'-' * len(prefix)}"
    http.get(marker)
    for path in sections:
        http.get(prefix + path)
    expected = [marker, *sections.values()]
    wait_until(lambda: marker in logged()[: 1 - len(expected)])
    assert logged()[-len(expected) :] == expected
    assert "secret" not in proxy.output


def test_plain_http_is_sent_to_https(proxy, http):
    response = http.get(f"http://127.0.0.1:{proxy.plain_port}/dice/guide/?a=b")
    assert response.status_code == 301
    assert response.headers["location"] == "https://127.0.0.1/dice/guide/?a=b"


def test_it_listens_on_ipv6_only_where_the_kernel_has_it(proxy, http, web_ports, tmp_path):
    with pytest.raises(httpx.ConnectError):
        http.get(f"https://[::1]:{proxy.port}/")
    if not has_ipv6_loopback():
        pytest.skip("this computer has no IPv6")
    with Nginx(tmp_path, web_ports, ipv6=True) as both:
        assert http.get(f"https://[::1]:{both.port}/").status_code == 200
        assert http.get(f"http://[::1]:{both.plain_port}/").status_code == 301
        assert http.get(both.url).status_code == 200
