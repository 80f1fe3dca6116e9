"""What the table says, for dice that the test chooses."""

import pytest
from hypothesis import given, settings

from games.rules import Bid, Call
from games.scenes import Viewer
from tests.support.matches import BEGINNER, matches, rolled
from tests.support.pages import Page
from tests.support.scenes import html_for, scene_at


def seen(state, seat, **options):
    scene = scene_at(state.position, **options)
    return Page(html_for(scene, Viewer(seat, state.perspective(seat))))


def events(page):
    return [item.text for item in page.select("#event-log li")]


@settings(max_examples=8)
@given(matches)
def test_the_picker_offers_exactly_the_legal_bids(states):
    for state in [state for state in states if state.position.rolled][::3]:
        page = seen(state, state.position.to_move)
        most = int(page.select_one("#picker")["data-most"])
        offered = {
            (quantity, int(face["value"]))
            for face in page.select("[name=face]:not([disabled])")
            for quantity in range(int(face["data-least"]), most + 1)
        }
        assert offered == set(state.position.raises)
        assert page.can_press("bid") == bool(offered)
        assert page.can_press("liar") == bool(state.position.bid)
        assert page.can_press("calza") == (Call.CALZA in state.position.calls)


@pytest.mark.parametrize(
    ("bid", "suggested"),
    [
        ((2, 5), "Bid 2 sixes"),
        ((2, 6), "Bid 3 twos"),
        ((2, 1), "Bid 5 twos"),
        ((10, 6), "Bid 5 ones"),
    ],
)
def test_the_picker_opens_on_the_smallest_raise_that_is_no_switch_to_ones(bid, suggested):
    state = rolled("23456", "23456", opener=1).play(1, Bid(1, 2)).play(0, Bid(*bid))
    assert seen(state, 1).words("#bid-label") == suggested


def test_nobody_else_may_press_anything():
    state = rolled("23", "45", "66").play(0, Bid(1, 2))
    assert [seen(state, seat).my_turn for seat in (0, 1, 2, None)] == [False, True, False, False]


def test_with_no_raise_left_it_says_so():
    page = seen(rolled("2", "3", rules=BEGINNER).play(0, Bid(2, 6)), 1)
    assert "only call Liar!" in page.words("#status")


def test_you_sit_at_the_bottom_and_play_runs_clockwise():
    page = seen(rolled("2", "3", "4", "5"), 2)
    spots = [(seat["class"][2], seat.select_one(".name").text) for seat in page.select(".seat")]
    assert spots == [
        ("at-bottom", "You"),
        ("at-left", "Dee"),
        ("at-top", "Ana"),
        ("at-right", "Ben"),
    ]


def test_the_reveal_spells_out_the_count_and_the_verdict():
    page = seen(rolled("11445", "23446").play(0, Bid(5, 4)).play(1, Call.LIAR), None)
    assert page.words("#tally") == (
        "The bid was true. Bid 5 fours. Found 6: 4 fours and 2 wilds. Ben loses a die and has 4."
    )
    assert len(page.select(".seat .counts")) == len(page.select(".socket .die")) == 6
    assert len(page.select(".surplus")) == 1


def test_the_last_round_stays_on_offer_during_the_next():
    state = rolled("23", "45").play(0, Bid(2, 6)).play(1, Call.LIAR).roll([(6,), (6, 6)])
    hands = [hand["aria-label"] for hand in seen(state, 0).select(".last-round .hand")]
    assert hands == ["1 two and 1 three", "1 four and 1 five"]


def test_the_event_log_tells_a_round_from_the_listeners_seat():
    state = (
        rolled("14466", "22233", "55", opener=1).play(1, Bid(2, 2), auto=True).play(2, Bid(4, 5))
    )
    assert events(seen(state, 0)) == [
        "Round 1. 12 dice in play. You have 1 wild, 2 fours and 2 sixes.",
        "Time ran out. We bid 2 twos for Ben.",
        "Cy bids 4 fives.",
        "Your turn. You hold 1, counting wilds.",
    ]
    assert events(seen(state.play(0, Call.LIAR), 2))[-1] == (
        "Ana calls Liar on your 4 fives. There were 3. You lose a die and have 1."
    )


def test_the_sheet_has_places_and_facts():
    state = rolled("2", "3").play(0, Bid(2, 5)).play(1, Bid(2, 6)).play(0, Call.LIAR)
    page = seen(state, 0)
    assert events(page)[-1] == "You win! You came first of two."
    assert [fact.text for fact in page.select(".facts dd")] == ["1", "1 of 1", "You: 2 fives"]
    assert [end.text for end in page.select(".standings .quiet")] == [
        "1 die left",
        "Out in round 1",
    ]
