"""Input past a limit is refused before any work is done on it."""

import unicodedata

import pytest

from accounts.models import User
from tests.support.accounts import become_a_guest
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that was normalised."""

    def note(form, text, normalize=unicodedata.normalize):
        lengths.append(len(text))
        return normalize(form, text)

    lengths = []
    monkeypatch.setattr(unicodedata, "normalize", note)
    return lengths


@pytest.mark.parametrize(("pairs", "says"), [(500, "at most"), (5000, "more than 4096")])
@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("/accounts/login/", "login"),
        ("/admin/login/", "username"),
        ("/accounts/signup/", "username"),
        ("/accounts/settings/", "guest_name"),
    ],
)
def test_a_long_name_is_refused_before_it_is_normalised(
    client, normalised, address, field, pairs, says
):
    become_a_guest(client)
    fields = {field: "a" + "\u0301\u0316" * pairs, "password": "x", "password1": "five dice!"}
    assert says in Page(client.post(address, fields).content).text
    assert max(normalised) < 300


def test_a_line_break_counts_as_one_character(client):
    assert client.get("/guide/", {"text": "a\r\n" * 2048}).status_code == 200
    assert client.get("/guide/", {"text": "a\r\n" * 2049}).status_code == 400


def test_a_long_value_in_an_address_is_refused(client):
    response = client.get("/oembed/", {"url": "http://" + "a" * 5000})
    assert (response.status_code, Page(response.content).words("h1")) == (400, "That is too long")


def multipart(client, charset, value):
    body = b'--x\r\nContent-Disposition: form-data; name="guest_name"\r\n\r\n%s\r\n' % value
    body += b'--x\r\nContent-Disposition: form-data; name="portrait"\r\n\r\nfox\r\n--x--\r\n'
    kind = f"multipart/form-data; boundary=x; charset={charset}"
    return client.generic("POST", "/accounts/settings/", body, kind)


@pytest.mark.parametrize(
    ("charset", "value"),
    [("utf-7", b"+2AA-"), ("unicode_escape", b"\\ud800"), ("idna", b"a"), ("hex", b"a")],
)
def test_a_form_in_a_strange_charset_is_refused(client, charset, value):
    become_a_guest(client)
    response = multipart(client, charset, value)
    assert (response.status_code, "as UTF-8" in response.text) == (400, True)


@pytest.mark.parametrize("charset", ["UTF8", "ISO-8859-1"])
def test_a_form_in_an_ordinary_charset_is_read(client, charset):
    become_a_guest(client)
    multipart(client, charset, "Zoë".encode(charset))
    assert User.objects.get().name == "Zoë"
