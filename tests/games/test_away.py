from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import LedgerEntry
from games.actions import settlement
from games.models import Match, Player
from tests.support.tables import Party

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("_all_twos")]


def raise_gently(party):
    party.bid(*next(bid for bid in party.position.raises if bid.face == 2))


@pytest.fixture
def party():
    """The seat to move has timed out twice in a row."""
    party = Party.playing()
    for _ in range(2):
        assert party.seconds_left > 25
        party.wait()
        raise_gently(party)
    return party


def away_for(seconds):
    since = timezone.now() - timedelta(seconds=seconds)
    Player.objects.exclude(away_since=None).update(away_since=since)


def everyone_goes(party):
    while len(party.scene.away) < 2:
        party.wait()


def test_two_timeouts_in_a_row_cut_the_turn_to_five_seconds_and_everyone_is_told(party):
    assert party.seconds_left == pytest.approx(5, abs=2)
    assert party.seen_by(party.mover).can_press("back")
    page = party.seen_by(None)
    assert page.select_one(".seat:has(.active) .absence")["aria-label"] == "Away"
    assert page.words(".notice") == f"{party.mover.name} is away."


def test_timeouts_with_a_move_between_them_are_not_in_a_row():
    party = Party.playing()
    for step in (Party.wait, *[raise_gently] * 3, Party.wait):
        step(party)
    assert not party.scene.away


def test_a_move_brings_the_full_turn_back(party):
    raise_gently(party)
    raise_gently(party)
    assert party.seconds_left == pytest.approx(30, abs=2)


def test_im_back_restores_the_rest_of_this_turn_once(party):
    for _ in range(2):
        party.press(party.mover, "back")
    assert party.seconds_left == pytest.approx(30, abs=2)
    assert not party.scene.away


def test_one_person_away_abandons_nothing(party):
    away_for(3600)
    party.wait()
    assert party.table.live_game


def test_five_minutes_with_everyone_away_abandons_the_match_unpaid(party):
    everyone_goes(party)
    away_for(290)
    party.wait()
    assert party.table.live_game
    away_for(301)
    party.wait()
    settlement.settle_all()
    assert (Match.objects.get().abandoned, LedgerEntry.objects.count()) == (True, 0)

    page = party.seen_by(party.host)
    assert "abandoned" in page.words("#reason")
    assert page.select(".hand") == []
    party.press(party.host, "start")
    assert party.position.dice == (5, 5)


def test_an_outage_is_not_time_away(party):
    everyone_goes(party)
    away_for(600)
    party.wait(late=600)
    party.wait()
    assert party.table.live_game
