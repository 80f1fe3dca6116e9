"""However a guest logs in, the account gets all that they had, and its figures fit its history."""

import pytest

from accounts import ledger
from accounts.models import User
from accounts.signals import handing_over
from games.actions import dice, rewards
from games.models import Career
from tests.support.accounts import become_a_guest, log_in, profile
from tests.support.tables import Party, new_user
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return User.objects.create_superuser("Ana", password=PASSWORD)


@pytest.fixture
def guest(client):
    guest = become_a_guest(client)
    ledger.credit(guest.pk, "match:0", "played", xp=120, gems=8)
    return guest


@pytest.fixture
def duel(monkeypatch):
    """Plays and pays a match. Every die is a 2, so that either side can be made to lose."""
    monkeypatch.setattr(dice, "roll", lambda counts: [(2,) * count for count in counts])

    def play(winner, loser):
        party = Party.in_lobby([winner, loser])
        party.press(winner, "start")
        while not party.position.over:
            party.bid(2, 2 if party.mover == winner else 6)
            party.call()
            party.wait()
        rewards.pay_all()

    return play


def test_logging_in_at_the_admin(client, guest, ana):
    client.post("/admin/login/", {"username": "Ana", "password": PASSWORD})
    assert (ana.seats.count(), ledger.balance_of(ana).xp) == (1, 120)
    assert not User.objects.filter(pk=guest.pk).exists()


def test_a_merge_that_fails_is_finished_by_the_next_request(client, guest, ana):
    def fail(**signal):
        handing_over.disconnect(fail)
        raise RuntimeError

    handing_over.connect(fail)
    log_in(client, "Ana")
    assert ledger.balance_of(ana).xp == 0
    client.get("/")
    assert profile(client).words(".totals") == "120 XP 8 Gems"


@pytest.mark.parametrize(
    ("results", "streak"),
    [
        (["account won", "guest won"], 2),
        (["account won", "guest lost"], 0),
        (["guest won", "account lost", "guest won"], 1),
    ],
)
def test_the_streak_follows_the_order_of_both_histories(client, guest, ana, duel, results, streak):
    for who, result in map(str.split, results):
        pair = [ana if who == "account" else guest, new_user()]
        duel(*(pair if result == "won" else reversed(pair)))
    log_in(client, "Ana")
    assert (ana.career.streak, ana.career.matches) == (streak, len(results))


def test_a_match_against_the_account_counts_once(client, guest, ana, duel):
    duel(guest, ana)
    before = Career.objects.filter(user=ana).values(*Career.COUNTS, "streak").get()
    log_in(client, "Ana")
    assert len(profile(client).select(".results li")) == before["matches"] == 1
    assert Career.objects.values(*Career.COUNTS, "streak").get() == before
