from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given

from games.rules import FACES, Bid
from tests.support.matches import BEGINNER, CLASSIC, matches, rolled


@given(matches)
def test_dice_are_conserved(states):
    for before, after in pairwise(state.position for state in states):
        lost = [was - now for was, now in zip(before.dice, after.dice, strict=True)]
        expected = [0] * len(lost)
        if after.reveals != before.reveals and after.reveal.loser is None:
            expected[before.to_move] = -1 if before.dice[before.to_move] < 5 else 0
        elif after.reveals != before.reveals:
            expected[after.reveal.loser] = 1
        elif after.exits != before.exits:
            expected[after.exits[-1].seat] = before.dice[after.exits[-1].seat]
        assert lost == expected


@given(matches)
def test_each_call_is_judged_by_the_dice_that_were_rolled(states):
    for before, after in pairwise(states):
        if after.position.reveals == before.position.reveals:
            continue
        position, dice = before.position, [die for hand in before.hands for die in hand]
        wild = position.rules.preset == "classic" and not position.palifico
        count = sum(die == position.bid.face or (wild and die == 1) for die in dice)
        if after.position.reveal.calza:
            loser = None if count == position.bid.quantity else position.to_move
        else:
            loser = position.to_move if count >= position.bid.quantity else position.bids[-1].seat
        assert after.position.reveal.loser == loser


@given(matches)
def test_places_follow_the_order_of_going_out(states):
    final = states[-1].position
    stayed = [sum(bool(state.position.dice[seat]) for state in states) for seat in final.places]
    longest_first = [seat for _, seat in sorted(zip(stayed, final.places, strict=True))][::-1]
    assert [final.places[seat] for seat in longest_first] == list(range(1, len(final.dice) + 1))


@given(matches)
def test_only_a_seat_with_dice_is_ever_to_move(states):
    assert all(s.position.dice[s.position.to_move] for s in states if s.position.rolled)


@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER])
def test_odds_agree_with_counting_every_roll(rules):
    view = rolled("14", "22", "33", rules=rules).perspective(0)
    rolls = [view.hand + rest for rest in product(FACES, repeat=4)]
    for bid in map(Bid._make, product(range(1, 7), FACES)):
        true = sum(view.position.ladder.count(roll, bid.face) >= bid.quantity for roll in rolls)
        assert view.chance(bid) == Fraction(true, len(rolls))
