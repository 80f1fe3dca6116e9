"""However a guest logs in, the account gets all that they had, and its figures fit its history."""

import pytest
from django.contrib.auth.signals import user_logged_in

from accounts import ledger
from accounts.models import User
from accounts.signals import merging_guest
from games.actions import dice, seats, settlement
from games.actions.merge_guest import merge_guest
from games.models import Career
from tests.support.accounts import become_a_guest, log_in, profile
from tests.support.tables import Party, new_user, played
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
        settlement.settle_all()

    return play


LOGINS = [("/accounts/login/", "login"), ("/admin/login/", "username")]


@pytest.mark.parametrize(("address", "field"), LOGINS)
def test_each_login_page_merges_before_it_ends_the_guests_session(
    client, guest, ana, address, field
):
    """A browser that has gone never gets the new session, and so nothing later could."""

    def note(**signal):
        user_logged_in.disconnect(note)
        found.append((ana.seats.count(), ledger.balance_of(ana).xp))

    found = []
    user_logged_in.connect(note)
    client.post(address, {field: "Ana", "password": PASSWORD})
    assert found == [(1, 120)]
    assert not User.objects.filter(pk=guest.pk).exists()


def test_any_other_way_of_logging_in_merges_at_the_next_page(client, guest, ana):
    client.force_login(ana)
    client.get("/")
    assert (ana.seats.count(), ledger.balance_of(ana).xp) == (1, 120)


def test_a_merge_that_fails_is_finished_by_the_next_login(client, guest, ana):
    def fail(**signal):
        merging_guest.disconnect(fail)
        raise RuntimeError

    merging_guest.connect(fail)
    with pytest.raises(RuntimeError):
        log_in(client, "Ana")
    log_in(client, "Ana")
    assert (ana.seats.count(), ledger.balance_of(ana).xp) == (1, 120)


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


def test_an_account_that_is_seated_takes_the_guests_place_on_the_game_over_sheet():
    guest, ana = User.objects.create_user("guest:1", guest_name="Sly Cook"), new_user()
    party = played([new_user(), guest])
    number = party.table.game.seat_number_of(guest.pk)
    party.leave(guest)
    seats.take_seat(party.code, ana)
    merge_guest(guest, ana)
    assert party.scene.seats[-1].number == number
