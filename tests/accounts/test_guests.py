from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from accounts import ledger
from accounts.models import User
from games import tasks
from games.actions import presence, seats, settlement
from games.actions.merge_guest import merge_guest
from games.models import Room
from games.progression.achievements import ACHIEVEMENTS
from tests.support.accounts import become_a_guest, client_of, log_in, profile, read, sign_up
from tests.support.pages import Page
from tests.support.tables import Party, all_at_once, new_user, played

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_keeps_their_seat_and_dice_on_getting_an_account(client, has_account):
    if has_account:
        sign_up(Client(), "Ana")
    host = new_user()
    party = Party.in_lobby([host])
    client.post(f"{party.address}sit/")
    party.press(host, "start")
    hand = Page(client.get(party.address).content).hand

    log_in(client, "Ana") if has_account else sign_up(client, "Ana")
    assert Page(client.get(party.address).content).hand == hand
    assert {user.name for user in party.users} == {host.name, "Ana"}

    client.post("/accounts/logout/")
    assert Page(client.get(party.address).content).select(".hand") == []


def test_a_guest_host_who_logs_in_to_a_seated_account_leaves_no_ghost(client):
    sign_up(Client(), "Ana")
    client.post("/rooms/")
    party = Party(Room.objects.get())
    for user in (new_user("Ben"), User.objects.get(username="Ana")):
        seats.take_seat(party.code, user)
    log_in(client, "Ana")
    assert [seat.user.name for seat in party.table.seats] == ["Ana", "Ben"]


def test_a_match_not_yet_paid_goes_to_the_account_that_the_guest_logs_in_to(client):
    sign_up(Client(), "Ana")
    host = new_user()
    party = Party.in_lobby([host])
    client.post(f"{party.address}sit/")
    party.press(host, "start")
    party.play_to_the_end()
    client.post(f"{party.address}leave/")
    log_in(client, "Ana")
    settlement.settle_all()
    assert profile(client).words(".totals .xp") in ("50 XP", "20 XP")


def test_a_guest_who_signs_up_keeps_their_earnings(client):
    client.post("/rooms/")
    ledger.credit(User.objects.get().pk, "match:1", "played", xp=120, gems=8)
    sign_up(client, "Ana")
    assert profile(client).words(".totals") == "120 XP 8 Gems"


def test_a_guest_who_signs_up_is_shown_to_an_open_room_by_the_new_name(client):
    party = Party.in_lobby([new_user(), become_a_guest(client)])
    presence.note_sockets([presence.Page("host's", party.table.room.pk, party.host.pk)], [])
    shown = party.scene.version
    sign_up(client, "Benito")
    assert party.scene.version > shown
    assert "Benito" in party.seen_by(party.host).text


@pytest.mark.parametrize("against_the_account", [False, True])
def test_a_guest_who_logs_in_adds_all_they_earned_to_the_account(client, against_the_account):
    sign_up(Client(), "Ana")
    ana, guest = User.objects.get(), become_a_guest(client)
    played([ana, new_user()])
    played([guest, ana if against_the_account else new_user()])
    before = [ledger.balance_of(user) for user in (ana, guest)]
    had = set(ana.achievements.values_list("key", flat=True))
    twice = sum(ACHIEVEMENTS[each.key].gems for each in guest.achievements.filter(key__in=had))
    log_in(client, "Ana")
    xp, gems = sum(each.xp for each in before), sum(each.gems for each in before) - twice
    assert twice > 0
    assert profile(client).words(".totals") == f"{xp} XP {gems} Gems"
    assert len(profile(client).select(".results li")) == 2
    assert f"{xp} XP" in read(client, "/leaderboard/").words("[aria-current=true]")
    assert not User.objects.filter(pk=guest.pk).exists()
    assert list(ledger.discrepancies()) == []


def test_only_guests_who_never_came_back_are_removed_and_their_matches_stay(client):
    gone, returned, friend = become_a_guest(Client()), become_a_guest(client), new_user()
    party = played([friend, gone])
    position = party.position
    User.objects.update(last_seen=timezone.localdate() - timedelta(days=92))
    client.get("/")
    tasks.clean_up()
    assert set(User.objects.all()) == {returned, friend}
    assert party.position == position
    assert gone.name in profile(client_of(friend)).words(".results")


@pytest.mark.django_db(transaction=True)
def test_logging_in_from_many_tabs_at_once_hands_over_once(client):
    guest, ana = become_a_guest(client), new_user()
    ledger.credit(guest.pk, "match:1", "played", xp=120, gems=8)
    all_at_once(*[partial(merge_guest, guest, ana)] * 4)
    assert ledger.balance_of(ana).xp == 120
    assert ana.seats.count() == 1


def test_logging_in_does_not_revive_old_rooms(client):
    sign_up(Client(), "Ana")
    become_a_guest(client)
    Room.objects.update(changed_at=timezone.now() - timedelta(days=30))
    log_in(client, "Ana")
    assert read(client, "/").select(".resume") == []
