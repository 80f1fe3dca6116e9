"""Acts on matches, rooms and the ledger."""

import pytest
from django.test import Client

from accounts import ledger, shop
from accounts.looks import ITEMS
from accounts.models import Notice
from games.actions import quick_play, rooms, settlement
from games.queries.home import SetUp
from moderation.models import AuditEntry
from tests.support.accounts import become_a_guest, client_of, log_in, profile, read, sign_up
from tests.support.moderation import act, ask, confirm
from tests.support.tables import Party, new_user, played

DONE = "Done: 1 of 1."


def test_removal_from_a_match_is_a_leave(desk):
    party = Party.playing(3)
    user, seat = party.mover, party.position.to_move
    assert act(desk, "remove_from_match", user) == DONE
    assert (party.position.places, party.position.round) == ({seat: 3}, 2)
    assert "You were removed" in read(client_of(user), party.address).words("#notices")
    assert "not in an online game" in act(desk, "remove_from_match", user)
    assert AuditEntry.objects.get().detail == party.code


def test_an_aborted_match_pays_nothing_and_its_room_plays_on(desk):
    party = Party.playing()
    party.play_round()
    match, host = party.match, party.host
    assert act(desk, "abort", match) == DONE
    settlement.settle_all()
    assert party.seen_by(host).words("#reason") == "A moderator stopped the last game."
    assert (Notice.objects.count(), host.ledger.count()) == (2, 0)
    party.press(host, "start")
    assert "already over" in act(desk, "abort", match)
    assert party.table.live_game


@pytest.mark.slow
def test_any_kind_of_room_can_be_closed(desk):
    me, waiting = new_user(), new_user()
    solo, queue = Party(rooms.create_solo(me, SetUp())), Party(quick_play.enter(waiting))
    for party in (Party.playing(), solo, queue):
        assert act(desk, "close", party.table.room) == DONE
        assert party.table.finished
        assert party.table.due_at is None
        assert "A moderator closed it." in party.seen_by(None).text
        assert "has finished" in act(desk, "close", party.table.room)
    assert Notice.objects.count() == 4
    assert client_of(me).get(solo.address).status_code == 404
    assert quick_play.enter(waiting).code != queue.code


def test_a_moderator_cannot_stop_their_own_game(desk, moderator):
    party = Party.in_lobby([moderator, new_user()])
    party.press(moderator, "start")
    assert "another moderator" in act(desk, "abort", party.match)
    assert "another moderator" in act(desk, "close", party.table.room)
    assert party.table.live_game
    assert not Notice.objects.exists()


def test_a_grant_is_paid_once_however_often_it_is_confirmed(desk, client):
    guest = become_a_guest(client)
    fields = ask(desk, "grant", guest)
    assert confirm(desk, guest, fields, xp=0, gems=0) == "Give some XP, or some Gems."
    assert confirm(desk, guest, fields, xp=120, gems=8) == DONE
    assert "already been done" in confirm(desk, guest, fields, xp=120, gems=8)
    page = profile(client)
    assert page.words(".totals") == "120 XP 8 Gems"
    assert "Granted by a moderator" in page.words(".ledger")
    assert "You were given 120 XP and 8 Gems." in page.words(".notices")


@pytest.mark.slow
def test_a_reversal_is_a_new_entry_made_once_and_leaves_spent_gems(desk):
    played([user := new_user(), new_user()])
    act(desk, "grant", user, xp=0, gems=10)
    earned = list(user.ledger.all())
    shop.buy(user, ITEMS["dice-sea-glass"])
    assert act(desk, "reverse", *earned) == f"Done: {len(earned)} of {len(earned)}."
    assert "already been reversed" in act(desk, "reverse", earned[0])
    for reason in ("bought", "reversed"):
        assert "cannot be reversed" in act(desk, "reverse", user.ledger.filter(reason=reason)[0])
    assert str(ledger.balance_of(user)) == "0 XP, 0 Gems"
    assert user.ledger.count() == 2 * len(earned) + 1
    assert user.notices.count() == 2
    assert list(ledger.discrepancies()) == []


def test_a_guest_whose_gems_were_reversed_can_still_log_in(desk, client):
    sign_up(Client(), "Ana")
    guest = become_a_guest(client)
    account = type(guest).objects.get(username="Ana")
    for each in (guest, account):
        each.achievements.get_or_create(key="shared")
    ledger.credit(guest.pk, "match:0", "shared", xp=0, gems=500)
    act(desk, "reverse", *guest.ledger.all())
    assert log_in(client, "Ana").status_code == 302
    assert list(ledger.discrepancies()) == []
