"""Giving a name at a room, and the addresses that its forms leave a browser at."""

import pytest

from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def names(party):
    return [seat.name for seat in party.table.seats]


@pytest.mark.parametrize("playing", [False, True])
def test_a_name_can_be_given_with_the_seat(client, playing):
    party = Party.playing() if playing else Party.in_lobby([new_user()])
    before = names(party)
    refused = client.post(f"{party.address}sit/", {"guest_name": "<Zoë>"}, follow=True)
    page = Page(refused.content)
    assert refused.redirect_chain == [(party.address, 302)]
    assert "Use letters and digits" in page.refusal
    assert page.select_one("[form=sit-form][name=guest_name]")["value"] == "<Zoë>"
    assert not page.select(".reopened")
    assert names(party) == before

    client.post(f"{party.address}sit/", {"guest_name": " Zoë "})
    assert names(party) == [*before, "Zoë"]
    assert read(client, party.address).select("#actions [popovertarget=look]")


def test_an_account_is_not_asked_for_a_name_and_keeps_its_own():
    party, client = Party.in_lobby([new_user("Ana")]), client_of(new_user("Ben"))
    assert read(client, party.address).select("#room.named")
    client.post(f"{party.address}sit/", {"guest_name": "Zoë"})
    assert names(party) == ["Ana", "Ben"]


def test_a_refused_look_is_shown_once_at_the_rooms_own_address(client):
    party = Party.in_lobby([new_user()])
    client.post(f"{party.address}sit/")
    look = {"guest_name": "x" * 300, "portrait": "owl"}
    assert client.post(f"{party.address}look/", look).url == party.address
    page = read(client, party.address)
    assert "at most 20" in page.words(".reopened .errorlist")
    assert page.select_one("[name=portrait][checked]")["value"] == "owl"
    assert not read(client, party.address).select(".reopened")


@pytest.mark.parametrize("form", ["look", "sit", "leave", "bots"])
def test_a_forms_address_leads_to_the_room_and_does_nothing(form):
    party = Party.in_lobby([new_user(), new_user()])
    before = party.scene
    assert client_of(party.host).get(f"{party.address}{form}/").url == party.address
    assert party.scene == before


def test_a_page_made_for_someone_else_is_told_to_reload(client):
    party = Party.in_lobby([new_user()])
    frame = read(client, party.address).select_one("#room")["data-frame"]
    assert client.get(frame).status_code == 200
    client.post(f"{party.address}sit/")
    assert client.get(frame).status_code == 409
    assert client.get(read(client, party.address).select_one("#room")["data-frame"]).json()
