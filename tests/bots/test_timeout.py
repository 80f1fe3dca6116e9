import pytest

from games.bots import timeout
from games.rules import Bid, Call
from tests.support.matches import BEGINNER, CLASSIC, rolled


def answer(hand, others, bid, rules=CLASSIC):
    state = rolled(hand, *others, rules=rules, opener=len(others))
    return timeout.move(state.play(len(others), Bid(*bid)).perspective(0))


@pytest.mark.parametrize(
    ("rules", "hand", "face"),
    [
        (CLASSIC, "22345", 2),
        (CLASSIC, "22556", 5),
        (CLASSIC, "11123", 3),
        (CLASSIC, "11111", 6),
        (BEGINNER, "11123", 1),
    ],
)
def test_it_opens_on_the_face_held_most(rules, hand, face):
    assert timeout.move(rolled(hand, "66", rules=rules).perspective(0)) == Bid(1, face)


def test_the_worked_examples():
    assert answer("23446", ["22222"] * 2, (4, 5)) == Bid(4, 6)
    assert answer("23446", ["22222"] * 2, (7, 4)) == Call.LIAR


def test_it_switches_to_ones_when_that_is_the_lowest_likely_bid():
    assert answer("11123", ["22"], (6, 6)) == Bid(3, 1)


def test_it_calls_even_a_bid_that_its_own_dice_prove():
    assert answer("66", ["2"], (2, 6), rules=BEGINNER) == Call.LIAR
