from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.actions import presence, seats
from games.models import Presence
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def connect(party, user, key):
    page = presence.Page(key, party.table.room.pk, user and user.pk)
    presence.note_sockets([page], [])
    presence.recount_all()
    return page


def disconnect(page):
    presence.note_sockets([], [page])
    presence.recount_all()


def disconnected(party):
    return [seat.character.name for seat in party.scene.seats if not seat.connected]


def test_a_seat_is_disconnected_once_its_last_page_closes_and_loses_nothing():
    party = Party.playing()
    me = party.mover
    tabs = [connect(party, user, str(n)) for n, user in enumerate([me, me, *party.users])]
    before = party.viewer(me), party.match.due_at
    mine = [tab for tab in tabs if tab.user_id == me.pk]
    for tab in mine:
        assert disconnected(party) == []
        disconnect(tab)
    assert party.seen_by(None).words(".notice") == f"{me.name} is disconnected."
    connect(party, me, "again")
    assert disconnected(party) == []
    assert (party.viewer(me), party.match.due_at) == before


def test_a_crashed_processs_pages_run_out_unless_renewed():
    party = Party.playing()
    kept, _lost = [connect(party, user, user.name) for user in party.users]
    Presence.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    presence.renew_sockets([kept])
    presence.recount_all()
    assert disconnected(party) == [party.users[1].name]


def test_watchers_are_counted_once_each_until_they_sit_down():
    party, friend, poller = Party.playing(), new_user(), Client()
    for key, user in enumerate([friend, friend, None, party.mover]):
        connect(party, user, str(key))
    poller.get(party.address)
    for _ in range(2):
        poller.get(f"{party.address}frame/?polling")
    presence.recount_all()
    assert party.seen_by(None).words("#watchers") == "3"
    seats.take_seat(party.code, friend)
    presence.recount_all()
    assert party.seen_by(None).words("#watchers") == "2"


def test_a_crowd_arriving_at_once_is_one_change():
    party = Party.playing()
    room = party.table.room
    presence.note_sockets([presence.Page(str(n), room.pk, None) for n in range(50)], [])
    for _ in range(2):
        presence.recount_all()
    assert (party.scene.version, party.scene.room.watchers) == (room.version + 1, 50)


def test_the_home_page_leads_back_to_a_game_first_and_then_to_a_lobby(client):
    game = Party.playing()
    lobby = Party.in_lobby([game.mover])
    client.force_login(game.mover)
    links = Page(client.get("/").content).select(".resume")
    assert [link["href"] for link in links] == [game.address, lobby.address]
