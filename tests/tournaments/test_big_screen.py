from random import Random

import pytest

from tests.support.tables import redraw
from tests.support.tournaments import Event
from tournaments.rendering import big_screen

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _no_time_passes(monkeypatch):
    monkeypatch.setattr(big_screen, "time", lambda: 0)
    monkeypatch.setattr("tournaments.rendering.wording.time_left", lambda due_at: "1:00")


@pytest.mark.parametrize("people", [3, 7])
def test_it_has_the_address_and_the_tables_but_no_controls_and_no_hand(people):
    event = Event(people)
    player = event.users[0]
    event.act_on(player, "hand-over")
    event.press(player, "deal 1")
    page = event.page(player, "screen/")
    assert page.words(".invite-address") == f"testserver{event.address[:-1]}"
    assert all(user.name in page.select_one(".stage").text for user in event.users)
    assert not page.select("a, button, input, .hand")
    for table in event.tables:
        redraw(table, Random(1), keeping=None)
    assert event.page(player, "screen/") == page


def test_it_holds_a_verdict_back_until_the_phones_have_shown_it():
    event = Event.started(2)
    (table,) = event.tables
    table.bid(4, 6)
    table.call()
    assert event.page(event.organiser, "screen/").words(".commentary").endswith("calls Liar!")
    table.make_due()
    assert "loses a die" in event.page(event.organiser, "screen/").words(".commentary")


def test_it_ends_with_the_podium():
    event = Event.started(5, rounds=1)
    event.play_round()
    page = event.page(event.organiser, "screen/")
    names = [each.name for each in event.overview.standings]
    assert [each.text for each in page.select(".podium bdi")] == names[:3]
    assert [each.text for each in page.select(".board bdi")] == names


def test_a_long_list_takes_turns_under_its_leaders(monkeypatch):
    pages = []
    for turn in range(4):
        monkeypatch.setattr(big_screen, "time", lambda turn=turn: turn * big_screen.TURN_SECONDS)
        pages.append(big_screen.in_turn(range(8), at_once=4, staying=1))
    assert pages == [[0, 1, 2, 3], [0, 4, 5, 6], [0, 5, 6, 7], [0, 1, 2, 3]]
