"""A room's big screen, and the host who runs the room from it with no seat."""

import json
from datetime import timedelta
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from games.actions import deletion, presence, rooms, seats
from games.actions.merge_guest import merge_guest
from games.errors import Refused
from games.models import Presence, Room
from tests.support.accounts import become_a_guest, client_of, read
from tests.support.pages import Page
from tests.support.tables import Party, new_user, redraw

pytestmark = pytest.mark.django_db


def on_screen(party, user):
    client = client_of(user) if user else Client()
    return Page(json.loads(client.get(f"{party.address}frame/?screen").content)["html"])


def hosted_from_the_screen(people, host=None):
    party = Party.in_lobby([host := host or new_user()])
    party.press(host, "run-from-screen")
    for _ in range(people):
        seats.take_seat(party.code, new_user())
    return party, host


def test_it_shows_the_address_and_no_hand_even_to_a_player():
    party = Party.playing(3, choices=["starting_dice 2"])
    player = next(user for user in party.users if user != party.host)
    page = read(client_of(player), f"{party.address}screen/")
    assert page.words(".invite-address") == f"testserver/rooms/{party.code}"
    assert page.select(".invite img")
    assert not page.select("a, button, .hand")
    seen = [on_screen(party, user).select_one("#felt") for user in party.users]
    redraw(party, Random(1), keeping=None)
    assert seen == [on_screen(party, None).select_one("#felt")] * 3

    party.play_to_the_end()
    page = on_screen(party, None)
    assert len(page.select(".podium li")) == 3
    assert [each.text for each in page.select(".score-figure")] == ["1", "0", "0"]


def test_with_watching_off_only_the_rooms_own_people_can_open_it():
    party, host = hosted_from_the_screen(2)
    for action in ("watching off", "start"):
        party.press(host, action)
    viewers = (host, party.users[0], new_user(), None)
    assert [len(on_screen(party, each).select("#felt")) for each in viewers] == [1, 1, 0, 0]


def test_the_host_runs_games_for_six_others():
    party, host = hosted_from_the_screen(6)
    assert client_of(host).get(party.address).url == f"{party.address}screen/"
    assert read(client_of(host), "/").select_one(".resume")["href"] == party.address
    first = party.table.people[0].user
    assert not on_screen(party, first).select("button")
    for action in ("start", "lock on", "run-from-screen"):
        with pytest.raises(Refused, match="Only the host"):
            party.press(first, action)

    for action in ("starting_dice 2", "start", "pause on", "pause off"):
        party.press(host, action)
    assert len(party.users) == 6
    assert host not in party.users
    party.play_at_random(Random(1), turns=1000)
    first.seats.update(disconnected_at=timezone.now())
    party.press(host, "start")
    assert len(party.users) == 5
    assert not party.position.over


def test_the_room_outlasts_its_players_but_bots_do_not_play_alone():
    party, host = hosted_from_the_screen(1)
    party.leave(party.table.people[0].user)
    for _ in range(2):
        party.press(host, "add-bot easy")
    with pytest.raises(Refused, match="at least one person"):
        party.press(host, "start")
    rooms.close(party.code)
    assert party.table.finished


def test_a_seat_in_a_game_cannot_be_given_up_this_way():
    party = Party.playing()
    with pytest.raises(Refused, match="already started"):
        party.press(party.host, "run-from-screen")
    sent = client_of(party.host).post(
        f"{party.address}screen/", {"action": "run-from-screen"}, follow=True
    )
    assert "already started" in Page(sent.content).refusal
    assert not Page(sent.content).select(".hand")


def test_the_host_can_be_reported_and_can_stop_hosting():
    party, host = hosted_from_the_screen(1)
    player = party.table.people[0].user
    assert read(client_of(player), "/report/", room=party.code).words("fieldset label") == host.name
    client_of(host).post(f"{party.address}leave/")
    assert party.host == player


def test_the_host_can_sit_down_again():
    party, host = hosted_from_the_screen(2)
    party.press(host, "lock on")
    seats.take_seat(party.code, host)
    assert (party.host, party.table.room.screen_host) == (host, None)


def test_the_players_can_replace_a_host_whose_screen_has_closed():
    party, host = hosted_from_the_screen(2)
    first, second = (seat.user for seat in party.table.people)
    for user in (host, first, second):
        presence.note_visit(party.table.room, user.pk)
    presence.recount_all()
    assert party.table.room.watchers == 0
    with pytest.raises(Refused, match="The host is here"):
        party.press(second, "new-host")

    Presence.objects.filter(user=host).update(expires_at=timezone.now())
    presence.recount_all()
    assert party.seen_by(second).can_press("new-host")
    Room.objects.update(screen_host_disconnected_at=timezone.now() - timedelta(seconds=61))
    party.press(second, "new-host")
    assert party.host == first


def test_the_role_follows_a_guest_to_their_account_and_ends_with_it():
    party, guest = hosted_from_the_screen(1, become_a_guest(Client()))
    merge_guest(guest, account := new_user())
    party.press(account, "calza on")
    version = party.table.room.version
    deletion.delete_account(account)
    assert party.table.host
    assert party.table.room.version > version
