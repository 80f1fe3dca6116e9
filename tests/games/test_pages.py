"""A room's address, and the pages around it."""

import pytest
from django.utils.html import escape

from accounts.models import User
from games.models import Player
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "address", ["/rooms/BCDFGHJK/", "/rooms/x/frame/", "/join/?code=%00", "/join/"]
)
def test_an_unknown_room_says_so(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert Page(response.content).words("h1") == "There is no such room"


@pytest.mark.parametrize(
    "typed",
    [
        "{code}",
        " {a} {b} ",
        "{a}-{b}",
        "http://x.test/rooms/{code}/?a=b",
        "X.TEST/ROOMS/{code} come!",
    ],
)
def test_a_code_is_found_however_it_is_typed(client, typed):
    party = Party.in_lobby([new_user()])
    code = party.code.lower()
    response = client.get("/join/", {"code": typed.format(code=code, a=code[:4], b=code[4:])})
    assert response.url == party.address


def test_a_visitor_becomes_a_guest_only_by_taking_a_seat(client):
    party = Party.in_lobby([new_user()])
    assert Page(client.get(party.address).content).can_press("sit")
    assert User.objects.count() == 1
    client.post(f"{party.address}sit/")
    assert party.table.seats[1].user.is_guest


def test_a_guest_can_change_their_name_in_the_lobby(client):
    party = Party.in_lobby([new_user()])
    client.post(f"{party.address}sit/")
    client.post(f"{party.address}look/", {"guest_name": "Zoë O’Hara", "portrait": "owl"})
    assert "Zoë O’Hara" in party.seen_by(None).words(".chairs")

    bad = {"guest_name": "<b>", "portrait": "owl"}
    refused = client.post(f"{party.address}look/", bad, follow=True)
    page = Page(refused.content)
    assert "Use letters and digits" in page.words(".reopened .errorlist")
    assert page.select_one("[name=guest_name]")["value"] == "<b>"
    assert "Zoë O’Hara" in page.words(".chairs")


def test_leaving_twice_is_harmless(client):
    party = Party.playing(3)
    client.force_login(party.mover)
    assert [client.post(f"{party.address}leave/").url for _ in range(2)] == ["/", "/"]
    assert party.position.round == 2


@pytest.mark.slow
def test_names_stay_text_in_every_state(client):
    hostile = '"><i hx-get=/>%s{{7}}'[:20]
    host, friend = new_user(hostile), new_user()
    party = Party.in_lobby([host, friend])
    client.force_login(friend)
    pages = [client.get(party.address)]
    party.press(host, "start")
    assert Player.objects.filter(name=hostile).exists()
    while not party.position.over:
        party.wait()
        pages.append(client.get(party.address))
    for page in (response.content.decode() for response in pages):
        assert "<i hx-get" not in page
        assert escape("><i hx-get") in page


def test_a_table_is_never_cached_or_framed(client):
    headers = client.get(Party.playing().address).headers
    assert "no-store" in headers["Cache-Control"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
