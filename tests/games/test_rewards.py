from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import ledger
from accounts.models import LedgerEntry
from games.actions import rooms, settlement
from games.models import Match
from games.progression import rewards as formula
from games.queries.home import SetUp
from tests.support.tables import Party, new_user, paid_by_place, played

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("_all_twos")]


def test_a_match_pays_by_place_and_the_sheet_shows_the_ledger():
    party = Party.playing(3)
    party.play_to_the_end()
    winner = party.users[party.position.still_in[0]]
    assert "Counting" in party.seen_by(winner).words("#earnings")
    settlement.settle_all()
    assert paid_by_place(party) == [(65, 7), (35, 3), (25, 2)]
    assert (
        party.seen_by(winner).words(".totals") == f"+65 XP +{ledger.balance_of(winner).gems} Gems"
    )
    lines = [line.text.split() for line in party.seen_by(winner).select("#earnings li")]
    assert " ".join(lines[1]) == "Opponents outlasted 20 XP 2 Gems"
    assert "Last cup standing" in " ".join(lines[-1])


def test_a_match_pays_once_however_often_its_result_is_processed():
    party = Party.playing()
    party.play_to_the_end()
    for _ in range(3):
        settlement.settle_all()
        settlement.settle(party.code)
        Match.objects.update(awaiting_payment=True)
    assert paid_by_place(party) == [(50, 6), (20, 2)]


def test_a_crash_half_way_pays_nobody_and_the_next_sweep_pays_everyone(monkeypatch):
    party = Party.playing()
    party.play_to_the_end()
    credit = ledger.credit

    def crash_after_the_first(*entry):
        if LedgerEntry.objects.exists():
            raise ConnectionError
        credit(*entry)

    with monkeypatch.context() as patch:
        patch.setattr(ledger, "credit", crash_after_the_first)
        settlement.settle_all()
    assert paid_by_place(party) == [(0, 0), (0, 0)]
    settlement.settle_all()
    assert paid_by_place(party) == [(50, 6), (20, 2)]


def test_a_match_is_paid_although_its_rematch_has_begun():
    party = Party.playing()
    party.play_to_the_end()
    for user in party.users:
        party.press(user, "rematch")
    settlement.settle_all()
    assert sorted(ledger.balance_of(user).xp for user in party.users) == [20, 50]


def test_a_friend_who_keeps_leaving_in_round_one_earns_nobody_anything():
    farmer, friend = new_user(), new_user()
    for _ in range(10):
        party = Party.in_lobby([farmer, friend])
        party.press(farmer, "start")
        party.leave(friend)
    settlement.settle_all()
    assert not LedgerEntry.objects.exists()
    assert "ended too early" in party.seen_by(farmer).words("#earnings")


def test_a_late_leaver_gets_nothing_and_does_not_spoil_the_win():
    party = Party.playing()
    for _ in range(3):
        party.play_round()
    party.leave(party.mover)
    settlement.settle_all()
    assert paid_by_place(party) == [(50, 6), (0, 0)]


@pytest.mark.slow
def test_a_match_that_the_clock_played_pays_nothing():
    party = Party.playing()
    while not party.position.over:
        party.wait()
    settlement.settle_all()
    assert not LedgerEntry.objects.exists()
    assert "The clock made most" in party.seen_by(party.users[0]).words("#earnings")


def test_singleplayer_pays_nothing_and_says_so(settings):
    settings.LIARSDICE_PACE = 0
    me = new_user()
    party = Party(rooms.create_solo(me, SetUp()))
    while not party.position.over:
        if party.position.rolled:
            party.call() if party.position.bid else party.bid(sum(party.position.dice), 6)
        else:
            party.press(me, "next")
    settlement.settle_all()
    assert not LedgerEntry.objects.exists()
    assert party.seen_by(me).words("#earnings p") == "An ordinary game against bots pays no XP."
    assert (me.career.matches, me.career.paid_wins) == (1, 0)


@pytest.mark.slow
def test_the_same_people_earn_less_as_the_day_goes_on(monkeypatch):
    monkeypatch.setattr(formula, "GAMES_IN_FULL", 2)
    pair = [new_user(), new_user()]

    def pot(users):
        entries = LedgerEntry.objects.filter(source=played(users).match.ledger_source)
        return sum(entry.xp for entry in entries)

    assert [pot(pair) for _ in range(7)] == [70, 70, 35, 35, 17, 17, 17]
    assert pot([*pair, new_user()]) == 125
    Match.objects.update(finished_at=timezone.now() - timedelta(hours=25))
    assert pot(pair) == 70


def test_bots_in_a_room_add_nothing():
    me = new_user()
    party = Party.in_lobby([me], choices=["add-bot easy"])
    party.press(me, "start")
    while not party.position.over:
        if party.position.rolled and party.mover == me:
            party.call() if party.position.bid else party.bid(1, 2)
        else:
            party.wait()
    settlement.settle_all()
    assert not LedgerEntry.objects.exists()
