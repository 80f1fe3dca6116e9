"""LIARSDICE_URL, and proxies that are set up wrongly. Headers stand in for the proxy."""

import re
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.mail import Inbox
from tests.support.pages import Page
from tests.support.sites import Site
from tests.support.visitor import PASSWORD, Visitor

ORIGIN = "https://dice.test:8443"
URL = f"{ORIGIN}/dice/"
FORWARDED = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}


class Proxy(httpx.HTTPTransport):
    """Takes every request to the site's own port, with these headers changed."""

    def __init__(self, site, headers, strips):
        super().__init__(verify=False)
        self.port, self.headers, self.strips = site.port, headers, strips

    def handle_request(self, request):
        path = request.url.path.removeprefix("/dice" if self.strips else "")
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port, path=path)
        headers = request.headers.copy()
        headers.update(self.headers)
        return super().handle_request(
            httpx.Request(request.method, url, headers=headers, content=request.read())
        )


def through(site, headers=FORWARDED, url=URL, strips=False):
    visitor = Visitor(url)
    proxy = Proxy(site, {"Origin": ORIGIN} | headers, strips)
    visitor.http = httpx.Client(base_url=url, transport=proxy, follow_redirects=True)
    return visitor


def warnings(site):
    return re.findall("WARNING .*", site.output)


@pytest.fixture(scope="module")
def inbox():
    with Inbox() as inbox:
        yield inbox


@pytest.fixture(scope="module")
def site(tmp_path_factory, inbox):
    settings = {"LIARSDICE_URL": URL, "ALLOWED_HOSTS": "dice.test,old.test", **inbox.settings}
    with Site(tmp_path_factory.mktemp("proxied"), logs_errors=True, **settings) as site:
        yield site


@pytest.mark.parametrize("strips", [True, False])
@pytest.mark.parametrize(
    "headers",
    [
        FORWARDED,
        {"X-Forwarded-Proto": "https"},
        {"Host": "dice.test"},
        {"Host": "10.0.0.5:8000"},
        {"Host": "web-1:8000"},
    ],
)
def test_the_url_is_enough_for_any_proxy(site, headers, strips):
    visitor = through(site, headers, strips=strips)
    room = visitor.post("/rooms/")
    assert re.fullmatch(rf"{URL}rooms/\w+/", str(room.url))
    assert Page(room.text).select_one("#room")["data-link"] == str(room.url)
    assert {(each.path, each.secure) for each in visitor.http.cookies.jar} == {("/dice/", True)}


def test_every_link_stays_under_the_prefix(site):
    boss = through(site)
    boss.post("/accounts/signup/", username="Boss", password1=PASSWORD)
    site.manage("shell", "-c", "User.objects.update(is_staff=True, is_superuser=True)")
    waiting = ["/dice/", "/dice/admin/", "/dice/share/", boss.post("/rooms/").url.path]
    seen = set(waiting)
    while waiting:
        answer = boss.http.get(ORIGIN + waiting.pop())
        assert str(answer.url).startswith(URL)
        assert answer.status_code < 500, answer.url
        assert answer.status_code == 200 or "/static/" not in answer.url.path
        html = answer.text if "html" in answer.headers.get("content-type", "") else ""
        links = re.findall(r'[\w-]+="((?:/|https?://(?:dice|127))[^"]*)"', html)
        paths = {urlsplit(link).path for link in links}
        assert [path for path in paths if not path.startswith("/dice/")] == [], answer.url
        waiting += [path for path in paths - seen if not re.search(r"/\d+/", path)]
        seen |= paths
    assert {"/dice/guide/", "/dice/admin/accounts/user/", "/dice/manifest.webmanifest"} < seen
    assert str(boss.post("/accounts/logout/").url) == URL


def test_mailed_and_shared_links_use_the_url_whichever_name_was_visited(site, inbox):
    ana = through(site, FORWARDED | {"Origin": "https://old.test"}, "https://old.test/dice/")
    ana.post("/accounts/signup/", username="Ana", email="a@example.com", password1=PASSWORD)
    assert inbox.link("a@example.com", about="Confirm").startswith(f"{URL}accounts/")
    assert ana.get("/").select_one("[property='og:url']")["content"] == URL
    assert f'src="{URL}embed/' in ana.http.get("/oembed/", params={"url": URL}).json()["html"]
    assert ana.http.get("/oembed/", params={"url": f"{ORIGIN}/"}).status_code == 404


def test_the_process_answers_a_health_check_but_not_a_strangers_name(site):
    assert site.visitor().http.get("/healthz").text == "ok\n"
    assert through(site, {"Host": "elsewhere.test"}).http.get("/").status_code == 400


def test_a_cookie_from_the_root_of_the_host_does_not_hide_ours(site):
    visitor = through(site)
    visitor.post("/rooms/")
    cookies = f"liarsdice_session={visitor.http.cookies['liarsdice_session']}; liarsdice_session=x"
    assert through(site, {"Cookie": cookies}).get("/").select(".resume")


def test_a_visitor_cannot_forge_their_address_or_the_prefix(site):
    for number in range(31):
        forged = {"X-Forwarded-For": f"192.0.2.{number}, 192.0.2.200", "Daphne-Root-Path": "/x"}
        answer = through(site, forged).http.get("/join/?code=X")
    assert answer.status_code == 429
    assert Page(answer.text).select_one(".logo")["href"] == "/dice/"


@pytest.mark.parametrize(
    ("headers", "says"),
    [
        ({"X-Forwarded-Proto": "https"}, "no X-Forwarded-For"),
        (FORWARDED | {"X-Forwarded-Proto": "http"}, "X-Forwarded-Proto: http"),
        (FORWARDED | {"Host": "app.internal"}, "browser's Host header"),
        (FORWARDED | {"Sec-WebSocket-Key": "x"}, "Upgrade and Connection"),
        (FORWARDED | {"Origin": "null"}, "Referrer-Policy: no-referrer"),
    ],
)
def test_a_fault_that_the_url_cannot_mend_is_logged_once(site, headers, says):
    for _ in range(2):
        through(site, headers).http.post("/rooms/", follow_redirects=False)
    assert sum(says in line for line in warnings(site)) == 1


def test_a_tls_proxy_with_only_allowed_hosts_is_told_which_setting_it_needs(tmp_path):
    with Site(tmp_path, ALLOWED_HOSTS="dice.test") as site:
        with pytest.raises(httpx.HTTPStatusError, match="403"):
            through(site, url=ORIGIN).create_room()
        (line,) = warnings(site)
        assert all(each in line for each in (ORIGIN, "http://dice.test:8443", "set LIARSDICE_URL"))


def test_the_released_https_setting_needs_only_the_scheme_from_its_proxy(tmp_path):
    with Site(tmp_path, ALLOWED_HOSTS="dice.test", LIARSDICE_HTTPS="yes") as site:
        with pytest.raises(httpx.TooManyRedirects):
            through(site, {}, ORIGIN).get("/")
        (line,) = warnings(site)
        assert all(each in line for each in ("X-Forwarded-Proto", "set LIARSDICE_URL"))
        assert through(site, {"X-Forwarded-Proto": "https"}, ORIGIN).create_room()


def test_a_url_with_the_servers_own_port_trusts_no_forwarded_address(tmp_path):
    site = Site(tmp_path)
    site.environment["LIARSDICE_URL"] = site.url
    with site:
        for number in range(31):
            answer = Visitor(site.url, **{"X-Forwarded-For": f"192.0.2.{number}"}).http.get(
                "/join/?code=X"
            )
        assert (answer.status_code, warnings(site)) == (429, [])
