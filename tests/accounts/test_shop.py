from functools import partial

import pytest
from django.core.management import CommandError, call_command

from accounts import ledger, shop
from accounts.levels import Level
from accounts.looks import ITEMS
from accounts.models import Balance, WeeklyXP
from tests.support.accounts import become_a_guest, client_of
from tests.support.pages import Page
from tests.support.tables import Party, all_at_once, new_user

pytestmark = pytest.mark.django_db


def with_gems(gems, user=None):
    user = user or new_user()
    ledger.credit(user.pk, "match:1", "played", xp=10, gems=gems)
    return user


def choose(client, **choice):
    return Page(client.post("/shop/", choice, follow=True).content).words(".message")


def test_a_purchase_is_charged_once_and_others_see_it():
    user, other = with_gems(100), new_user()
    client = client_of(user)
    for key in ("dice-lapis", "dice-lapis", "cup-ebony"):
        assert "is yours" in choose(client, buy=key)
    assert ledger.balance_of(user).gems == 10
    party = Party.in_lobby([other, user])
    party.press(other, "start")
    assert len(party.seen_by(other).select(".seat.dice-lapis.cup-ebony")) == 1


@pytest.mark.parametrize(
    ("choice", "says"),
    [
        ({"buy": "dice-lapis"}, "You need 1 more Gem."),
        ({"wear": "dice-gold"}, "You do not own that yet."),
        ({"buy": "dice-loaded"}, "The shop has no such thing."),
        ({}, "The shop has no such thing."),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(choice, says):
    user = with_gems(59)
    assert choose(client_of(user), **choice) == says
    user.refresh_from_db()
    assert (user.dice, ledger.balance_of(user).gems) == ("ivory", 59)


def test_a_guest_is_asked_to_sign_up_first(client):
    guest = with_gems(100, become_a_guest(client))
    assert "needs an account" in choose(client, buy="dice-lapis")
    assert ledger.balance_of(guest).gems == 100


def test_a_portrait_for_sale_cannot_be_had_from_the_settings():
    user = new_user()
    client_of(user).post("/accounts/settings/", {"portrait": "tiger"})
    user.refresh_from_db()
    assert user.portrait != "tiger"


@pytest.mark.django_db(transaction=True)
def test_purchases_at_once_never_overspend_or_buy_twice():
    user = with_gems(100)
    wanted = [ITEMS["dice-lapis"], ITEMS["cup-pewter"]] * 4
    purchases = (partial(shop.buy, user, item) for item in wanted)
    assert all_at_once(*purchases, refusal=shop.ShopError) == 4
    assert ledger.balance_of(user).gems == 40
    assert user.ledger.filter(reason=shop.BOUGHT).count() == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Balance.objects.update(gems=7),
        lambda: Balance.objects.all().delete(),
        lambda: WeeklyXP.objects.update(xp=7),
    ],
)
def test_the_command_finds_a_sum_that_differs_from_the_ledger(damage, capsys):
    user = with_gems(100)
    shop.buy(user, ITEMS["dice-lapis"])
    call_command("check_ledger")
    assert capsys.readouterr().out == "Every balance equals its ledger.\n"
    damage()
    with pytest.raises(CommandError, match=f"User {user.pk} has"):
        call_command("check_ledger")


@pytest.mark.parametrize(
    ("xp", "number", "percent", "to_go"),
    [(0, 1, 0, 100), (99, 1, 99, 1), (100, 2, 0, 200), (299, 2, 99, 1), (450, 3, 50, 150)],
)
def test_levels(xp, number, percent, to_go):
    level = Level(xp)
    assert (level.number, level.percent, level.to_go) == (number, percent, to_go)
