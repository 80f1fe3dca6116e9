"""What only a real server decides about a request."""

from http.client import HTTPResponse
from socket import create_connection

import pytest

from tests.support.visitor import whose_turn

FORM = "Content-Type: application/x-www-form-urlencoded"


def answer_to(site, *headers, body=b""):
    with create_connection(("127.0.0.1", site.port), timeout=10) as client:
        lines = ["POST /accounts/login/ HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]
        client.sendall("\r\n".join(lines).encode() + body)
        response = HTTPResponse(client)
        response.begin()
        return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        (["Content-Length: 300000000"], b""),
        (["Content-Length: 300000000", "Expect: 100-continue"], b""),
        (["Transfer-Encoding: chunked"], b"1000\r\n%s\r\n" % (b"a" * 4096) * 17),
        (["Content-Length: 720000"], b"a" * 720_000),
    ],
    ids=["declared", "expecting", "chunked", "sent whole"],
)
def test_a_large_body_is_refused_without_waiting_for_its_end(quick, headers, body):
    status, text = answer_to(quick, FORM, *headers, body=body)
    assert (status, "64 kB" in text) == (413, True)


def test_a_body_at_the_limit_is_read(quick):
    body = b"&".join([b"a=" + b"b" * 1021] * 64) + b"b"
    assert answer_to(quick, FORM, f"Content-Length: {64 * 1024}", body=body)[0] == 403


def test_a_content_type_that_cannot_be_parsed_is_refused(quick):
    assert answer_to(quick, "Content-Type: text/plain; charset*=nonsense''x")[0] == 400


@pytest.mark.parametrize("name", ["Content-Type", "Accept"])
def test_a_header_that_would_be_slow_to_parse_is_refused(quick, name):
    status, text = answer_to(quick, f'{name}: a/b; x="{";" * 15_000}')
    assert (status, "1024 bytes" in text) == (400, True)


def test_a_cookie_with_escapes_is_ignored_and_the_others_still_count(quick):
    ana = quick.visitor()
    ana.create_room()
    key = ana.http.cookies["liarsdice_session"]
    cookies = f'liarsdice_session={key}; liarsdice_session="\\101"'
    assert ana.http.get("/accounts/download/", headers={"Cookie": cookies}).json()["matches"] == []


def test_a_range_is_not_compressed_and_a_whole_file_is(quick):
    http = quick.visitor().http
    whole = http.get("/static/css/base.css")
    part = http.get("/static/css/base.css", headers={"Range": "bytes=100-999"})
    assert whole.headers["Content-Encoding"] == "gzip"
    assert (part.status_code, part.headers.get("Content-Encoding")) == (206, None)
    assert part.content == whole.content[100:1000]


def test_the_download_is_streamed_whole(quick):
    ana, _ = quick.game_of(["Ana", "Ben"])
    response = ana.http.get("/accounts/download/")
    assert response.headers["Transfer-Encoding"] == "chunked"
    assert len(response.json()["matches"]) == 1


def test_a_page_left_open_through_an_upgrade_reconnects_with_its_former_cookie(quick):
    ana = whose_turn(quick.game_of(["Ana", "Ben"]))
    ana.http.cookies = {"sessionid": ana.http.cookies["liarsdice_session"]}
    with ana.socket() as socket:
        assert socket.frame().my_turn
