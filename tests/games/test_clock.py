import pytest

from games.actions import clock
from games.bots import timeout
from games.models import Move
from games.models.cups import Cup
from tests.support.tables import Party

pytestmark = pytest.mark.django_db


def test_a_turn_lasts_thirty_seconds():
    party = Party.playing()
    party.bid(1, 2)
    assert party.seconds_left == pytest.approx(30, abs=2)
    assert party.seen_by(party.mover).words("[role=timer]") in ("29", "30")


def test_nothing_happens_before_it_is_due():
    party = Party.playing()
    before = party.scene
    clock.advance(party.code)
    clock.advance_all()
    assert party.scene == before


def test_the_timeout_move_is_stored_and_shown_as_automatic():
    party = Party.playing()
    slow = party.mover
    expected = timeout.move(party.viewer(slow).perspective)
    party.make_due()
    clock.advance_all()
    assert list(Move.objects.values_list("quantity", "face", "auto")) == [(*expected, True)]
    assert "Time ran out. We bid 1" in party.seen_by(slow).words(".notice")
    assert f"for {slow.name}." in party.seen_by(party.mover).words(".notice")


def test_the_clock_starts_only_after_the_reveal():
    party = Party.playing()
    party.bid(1, 2)
    party.call()
    assert party.seconds_left == pytest.approx(6.3, abs=2)
    assert party.seen_by(None).select("[role=timer]") == []
    party.wait()
    assert party.position.round == 2
    assert party.seconds_left == pytest.approx(30.7, abs=2)


def test_after_an_outage_the_turn_starts_afresh_but_only_once():
    party = Party.playing()
    party.bid(1, 2)
    before = party.viewer(party.mover).perspective
    party.wait(late=100)
    assert party.viewer(party.mover).perspective == before
    assert party.seconds_left == pytest.approx(30, abs=2)

    party.wait(late=100)
    assert Move.objects.filter(auto=True).count() == 1
    party.wait(late=100)
    assert Move.objects.filter(auto=True).count() == 1


def test_a_match_keeps_the_turn_length_that_it_started_with(settings):
    party = Party.playing()
    settings.LIARSDICE_TURN_SECONDS = 5
    party.bid(1, 2)
    assert party.seconds_left > 20


def test_one_broken_room_does_not_hold_up_the_rest(caplog):
    broken, sound = Party.playing(), Party.playing()
    broken.make_due(late=1)
    sound.make_due()
    Cup.objects.filter(round__match=broken.match).update(faces="666")
    clock.advance_all()
    assert sound.position.bid is not None
    assert "Could not advance room" in caplog.text
