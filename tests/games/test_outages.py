"""What the clock and Quick Play make of the time in which no web process was up."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import tasks
from games.actions import clock, presence, quick_play, uptime
from games.models import Move, Player, Presence, Uptime
from games.queries.outages import read_outages, site_is_down
from tests.support.tables import Party, new_user
from tests.support.watching import watching

pytestmark = pytest.mark.django_db

# A spell that ends in the future is still going on, however slow the test is.
STILL = -1000


def was_up(*spells):
    """Each spell is a pair of times, in seconds ago."""
    now = timezone.now()
    Uptime.objects.all().delete()
    for spell in spells:
        began_at, seen_at = (now - timedelta(seconds=ago) for ago in spell)
        Uptime.objects.create(began_at=began_at, seen_at=seen_at)


@pytest.mark.parametrize(
    ("spells", "afresh"),
    [
        pytest.param([(99, 29), (1, STILL)], True, id="nearly all"),
        pytest.param([(99, 28), (9, STILL)], True, id="most"),
        pytest.param([(99, 28), (19, 17), (7, STILL)], True, id="most, in two parts"),
        pytest.param([(99, 5)], True, id="past the deadline"),
        pytest.param([(99, 20), (9, STILL)], False, id="less than half"),
        pytest.param([(999, 500), (25, STILL)], False, id="mostly before the turn"),
        pytest.param([(99, STILL), (98, 90), (1, STILL)], False, id="another process was up"),
    ],
)
def test_a_turn_that_was_lost_to_an_outage_starts_afresh(spells, afresh):
    party = Party.playing()
    was_up(*spells)
    party.wait()
    assert Move.objects.exists() != afresh
    assert party.seconds_left == pytest.approx(30, abs=2)


def test_it_starts_afresh_only_once():
    party = Party.playing()
    was_up((99, 29), (1, STILL))
    party.wait()
    party.wait()
    assert Move.objects.get().auto


@pytest.mark.django_db(transaction=True)
def test_a_watched_table_allows_for_an_outage_too():
    party = Party.playing()
    was_up((99, 29), (1, STILL))
    party.make_due()
    with watching(party, None) as live:
        live.wait_until(lambda: live.game.match.due_at > timezone.now())
    assert not Move.objects.exists()


def test_the_sweeps_wait_for_a_web_process():
    party = Party.playing()
    presence.note_visit(party.table.room, party.mover.pk)
    Presence.objects.update(expires_at=timezone.now())
    was_up((999, 600))
    before = party.scene
    for _ in range(3):
        party.make_due(late=1)
        tasks.advance_clocks()
        tasks.count_who_is_there()
    assert party.scene == before

    was_up((999, 600), (0, STILL))
    tasks.advance_clocks()
    assert party.seconds_left == pytest.approx(30, abs=2)
    assert not Move.objects.exists()


def test_a_second_outage_in_one_turn_is_not_time_away():
    party = Party.playing()
    party.wait(late=100)
    Player.objects.update(timeouts=2, away_since=timezone.now() - timedelta(minutes=10))
    party.wait(late=600)
    assert party.table.live_game


def test_a_note_ends_an_outage_and_the_record_stays_short():
    was_up(*((ago, ago) for ago in range(1000, 0, -10)))
    assert site_is_down()
    uptime.note()
    assert not site_is_down()
    began_at, ended_at = read_outages()[-1]
    assert (ended_at - began_at).total_seconds() == pytest.approx(10, abs=2)
    assert Uptime.objects.count() == uptime.SPELLS_KEPT


def test_a_note_that_arrives_late_makes_no_outage():
    was_up((99, STILL))
    before = Uptime.objects.get().seen_at
    uptime.note()
    assert Uptime.objects.get().seen_at == before


def queue_with_no_page_open(people):
    (room,) = {quick_play.enter(new_user()) for _ in range(people)}
    Presence.objects.update(expires_at=timezone.now())
    return Party(room)


@pytest.mark.parametrize(("people", "wait"), [(1, 20), (3, 15)])
def test_quick_play_waits_afresh_for_pages_to_come_back(people, wait):
    party = queue_with_no_page_open(people)
    was_up((999, 100), (1, STILL))
    party.make_due(late=90)
    clock.advance_all()
    assert (party.table.game, len(party.table.seats)) == (None, people)
    assert party.seconds_left == pytest.approx(wait, abs=2)

    was_up((999, 100), (wait, STILL))
    party.wait()
    assert party.table.seats == []


def test_newcomers_neither_unseat_nor_start_against_those_who_may_be_reconnecting():
    party = queue_with_no_page_open(5)
    was_up((999, 100), (1, STILL))
    sixth, seventh = (quick_play.enter(new_user()) for _ in range(2))
    quick_play.bring_together()
    assert (sixth.code, sixth.seats.count(), seventh.seats.count()) == (party.code, 6, 1)
    assert not Player.objects.exists()
