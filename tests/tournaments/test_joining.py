"""The ways into a tournament, what turns someone away, and the limits."""

import pytest
from django.test import Client

from accounts.models import User
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.tables import new_user
from tests.support.tournaments import Event
from tournaments.models import Entry

pytestmark = pytest.mark.django_db


def join(client, event, **fields):
    return Page(client.post(event.address, {"action": "join"} | fields, follow=True).content)


def test_a_guest_joins_once_under_the_name_that_they_typed(client):
    event = Event(0)
    join(Client(), event, guest_name="Ana")
    for _ in range(2):
        page = join(client, event, guest_name=" ana ")
    assert [each.text for each in page.select("#standings bdi")] == ["Ana", "ana (2)"]
    assert not page.select("#join")


def test_a_refused_name_is_kept_and_joins_nobody(client):
    page = join(client, event := Event(0), guest_name="<b>")
    assert "Use letters" in page.words("#name-error")
    assert page.select_one("[name=guest_name]")["value"] == "<b>"
    assert not event.tournament.entries.exists()


def test_its_code_works_however_it_is_typed(client):
    event = Event(0)
    code, link = event.code, f"https://example.com{event.address}screen/"
    for typed in (code.lower(), f" {code[:4]}-{code[4:]} ", link):
        assert client.get("/join/", {"code": typed}).url == event.address
    assert read(client, event.address.lower()).can_press("join")
    assert client.get(f"{event.address}qr.svg")["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ("full", "is full"),
        ("last round", "too late"),
        ("finished", "has finished"),
        ("called off", "was cancelled"),
        ("never started", "was cancelled"),
    ],
)
def test_one_that_cannot_be_joined_says_why_and_offers_a_next_step(client, state, said):
    event = Event(200 if state == "full" else 2, rounds=1)
    if state in ("last round", "finished"):
        event.organise("deal 1")
    if state in ("finished", "called off"):
        event.organise("end")
        event.sweep()
    if state == "never started":
        event.wait()
    page, users = read(client, event.address), User.objects.count()
    assert said in page.words("#live")
    assert not page.select("#join")
    assert page.select_one("#elsewhere a")["href"] == "/tournaments/"
    assert said in join(client, event).words(".message.error")
    assert User.objects.count() == users


def test_an_unknown_one_says_so_and_offers_the_code_field(client):
    response = client.get("/tournaments/BCDFGHJK/")
    page = Page(response.content)
    assert (response.status_code, page.words("h1")) == (404, "There is no such tournament")
    assert page.select("[name=code]")
    assert page.select("a[href='/tournaments/']")


def test_leaving_before_playing_frees_the_place_and_leaves_no_trace():
    event = Event(1)
    event.press(event.users[0], "leave")
    assert not Entry.objects.exists()


def test_a_party_of_200_behind_one_address_meets_no_limit():
    address = Client().post("/tournaments/").url
    for _ in range(200):
        Client().get("/join/", {"code": "MISTYPED"})
        assert Client().get("/join/", {"code": address}).url == address
        assert Client().post(address, {"action": "join"}).url == address
    assert Entry.objects.count() == 200


def test_creating_joining_and_guessing_are_limited(client, monkeypatch):
    event = Event(1)
    assert [client.post("/tournaments/").status_code for _ in range(30)] == [302] * 29 + [429]
    for limit in ("JOINS", "WRONG_CODES"):
        monkeypatch.setattr(f"tournaments.limits.{limit}.rate.amount", 1)
    joins = [client.post(event.address, {"action": "join"}).status_code for _ in range(2)]
    assert joins == [302, 429]
    assert [Client().get("/tournaments/GUESS/").status_code for _ in range(2)] == [404, 429]
    visitors = [Client(), client_of(new_user()), client, client_of(event.organiser)]
    assert [each.get(event.address).status_code for each in visitors] == [429, 429, 200, 200]


def test_other_pages_call_a_player_to_their_table(client):
    join(client, event := Event(1, rounds=1))
    assert "in a tournament" in read(client, "/guide/").words("#standby")
    event.close_page(User.objects.latest("pk"))
    client.get("/tournaments/strip/")
    assert event.organise("deal 1") == ""
    join(client, later := Event(0))
    assert read(client, "/tournaments/strip/").select_one(".asked a")["href"] == event.address
    event.play_to_the_end()
    later.organise("end")
    assert not read(client, "/guide/").select("#standby")
