from itertools import product
from math import ceil

import pytest

from games.rules import FACES, Bid, Foul, Ladder
from tests.support.matches import BAR, BEGINNER, CLASSIC


def classic_as_worded(last, bid):
    if last is None:
        return bid.face != 1
    if last.face == 1:
        return bid.quantity > last.quantity if bid.face == 1 else bid.quantity > 2 * last.quantity
    if bid.face == 1:
        return bid.quantity >= ceil(last.quantity / 2)
    return beginner_as_worded(last, bid)


def beginner_as_worded(last, bid):
    if last is None:
        return True
    return bid.quantity > last.quantity or (bid.quantity == last.quantity and bid.face > last.face)


def bar_as_worded(last, bid):
    if last is None:
        return True
    rank = [2, 3, 4, 5, 6, 1].index
    same_quantity = bid.quantity == last.quantity
    return bid.quantity > last.quantity or (same_quantity and rank(bid.face) > rank(last.face))


WORDED = [(CLASSIC, classic_as_worded), (BEGINNER, beginner_as_worded), (BAR, bar_as_worded)]


@pytest.mark.parametrize(("rules", "worded"), WORDED)
def test_the_ladder_agrees_with_the_wording_on_every_pair_of_bids(rules, worded):
    for dice in range(2, 31):
        bids = [Bid(*pair) for pair in product(range(1, dice + 1), FACES)]
        for ladder in {rules.ladder(dice), rules.ladder(dice).after([Bid(1, 1)])}:
            for last in [None, *bids]:
                assert set(ladder.raises(last)) == {bid for bid in bids if worded(last, bid)}


@pytest.mark.parametrize(("rules", "worded"), WORDED)
def test_raises_come_lowest_first(rules, worded):
    raises = rules.ladder(30).raises(Bid(1, 2))
    assert all(map(worded, raises, raises[1:]))


@pytest.mark.parametrize(
    ("wild", "last", "legal", "illegal"),
    [
        (True, None, [(1, 2)], [(1, 1)]),
        (True, (2, 5), [(3, 3)], [(2, 4)]),
        (True, (3, 5), [(3, 6), (4, 2), (2, 1)], [(3, 4), (1, 1)]),
        (True, (5, 4), [(3, 1)], [(2, 1)]),
        (True, (3, 1), [(4, 1), (7, 2)], [(4, 2), (6, 6)]),
        (False, (4, 3), [(4, 5), (5, 2), (5, 1)], [(4, 2), (2, 1)]),
    ],
)
def test_worked_examples(wild, last, legal, illegal):
    raises = Ladder(10, wild).raises(last and Bid(*last))
    assert set(legal) <= set(raises)
    assert not set(illegal) & set(raises)


def test_the_top_of_each_ladder():
    assert Ladder(4, wild=True).raises(Bid(4, 6)) == ((2, 1), (3, 1), (4, 1))
    assert Ladder(4, wild=True).raises(Bid(4, 1)) == ()
    assert Ladder(4, wild=False).raises(Bid(4, 6)) == ()


@pytest.mark.parametrize("bid", [(0, 3), (-1, 3), (11, 3), (2, 0), (2, 7)])
def test_a_bid_must_fit_the_table(bid):
    assert Ladder(10, wild=True).foul(None, Bid(*bid)) in (Foul.NO_SUCH_FACE, Foul.NO_SUCH_QUANTITY)


def test_wild_ones_count_as_any_face_but_only_once_as_ones():
    hand = (1, 1, 4, 5)
    assert [Ladder(10, wild=True).count(hand, face) for face in (1, 4, 6)] == [2, 3, 2]
    assert [Ladder(10, wild=False).count(hand, face) for face in (1, 4, 6)] == [2, 1, 0]
