"""Grants and reversals."""

import pytest
from django.test import Client

from accounts import ledger, shop
from accounts.looks import ITEMS
from accounts.models import LedgerEntry
from moderation.models import AuditEntry
from tests.support.accounts import become_a_guest, log_in, profile, read, sign_up
from tests.support.moderation import act, ask, buttons, confirm, list_of, page_of
from tests.support.tables import new_user, played

DONE = "Done: 1 of 1."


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
def test_a_reversal_is_a_new_entry_made_once(desk):
    played([user := new_user(), new_user()])
    earned = list(user.ledger.all())
    assert act(desk, "reverse", *earned) == f"Done: {len(earned)} of {len(earned)}."
    assert "already been reversed" in act(desk, "reverse", earned[0])
    assert "cannot be reversed" in act(desk, "reverse", user.ledger.latest("pk"))
    assert str(ledger.balance_of(user)) == "0 XP, 0 Gems"
    assert (user.ledger.count(), user.notices.count()) == (2 * len(earned), 1)
    assert list(ledger.discrepancies()) == []


def spender(xp, unspent):
    """A player who was paid once, and has bought dice. Returns them, and that payment."""
    user, dice = new_user(), ITEMS["dice-sea-glass"]
    ledger.credit(user.pk, "match:0", "won", xp=xp, gems=dice.price + unspent)
    shop.buy(user, dice)
    return user, user.ledger.earliest("pk")


def test_gems_that_were_all_spent_are_not_reversed_until_there_are_more(desk):
    user, paid = spender(xp=0, unspent=0)
    said = act(desk, "reverse", paid)
    assert "Nothing was taken back" in said
    assert "Done" not in said
    assert (user.ledger.count(), user.notices.count(), AuditEntry.objects.count()) == (2, 0, 0)

    ledger.credit(user.pk, "match:1", "won", xp=0, gems=paid.gems)
    assert act(desk, "reverse", paid) == DONE
    assert str(ledger.balance_of(user)) == "0 XP, 0 Gems"


@pytest.mark.parametrize("unspent", [0, 3])
def test_a_reversal_that_falls_short_says_what_it_took(desk, unspent):
    user, paid = spender(xp=40, unspent=unspent)
    said = act(desk, "reverse", paid)
    assert f"Only 40 XP and {unspent} Gems were taken back." in said
    assert "Done" not in said
    assert "Gems" not in user.notices.get().text
    assert AuditEntry.objects.get().detail == f"-40 XP and {-unspent} Gems"
    assert read(desk, page_of(paid)).words(".field-reversal .readonly").startswith("-40 XP")
    assert list(ledger.discrepancies()) == []


def test_reverse_is_offered_only_where_it_can_be_done(desk, moderator):
    user, paid = spender(xp=40, unspent=0)
    assert buttons(desk, paid) == ["Reverse"]
    act(desk, "reverse", paid)
    assert "cannot be reversed" in act(desk, "reverse", user.ledger.get(reason="bought"))
    ledger.credit(moderator.pk, "match:0", "won", xp=1, gems=1)
    assert [buttons(desk, entry) for entry in LedgerEntry.objects.all()] == [[]] * 4
    listed = read(desk, list_of(paid)).select("td.field-reversal")
    assert [cell.text for cell in listed] == ["-", "-", "-", "-40 XP and 0 Gems"]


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
