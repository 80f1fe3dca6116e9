from fractions import Fraction
from itertools import pairwise, product

import pytest

from games.rules import FACES, Bid, Call, Exit, Reveal
from tests.support.matches import BAR, BEGINNER, CLASSIC, a_match_of_each_kind, rolled


def turns():
    """The state before and after every turn, under every rule set."""
    return (pair for states in a_match_of_each_kind() for pair in pairwise(states))


def losses_as_worded(state, call):
    """How many dice a call costs each seat."""
    position, rules, caller = state.position, state.position.rules, state.position.to_move
    ones_were_bid = any(made.bid.face == 1 for made in position.bids)
    wild = {"classic": True, "beginner": False, "bar": not ones_were_bid}[rules.preset]
    faces = {position.bid.face, 1} if wild and not position.palifico else {position.bid.face}
    over = sum(die in faces for hand in state.hands for die in hand) - position.bid.quantity
    if call == "liar":
        return {caller if over >= 0 else position.bids[-1].seat: 1}
    if over:
        return {caller: 1}
    if call == "calza":
        return {caller: -1} if position.dice[caller] < rules.starting_dice else {}
    return {seat: 1 for seat in position.still_in if seat != caller}


def test_every_die_is_accounted_for_by_a_call_on_the_dice_that_were_rolled_or_by_a_leave():
    seen = set()
    for state, after in turns():
        before, event = state.position, after.position.event
        expected = {}
        if isinstance(event, Reveal):
            expected = losses_as_worded(state, event.call)
            seen.add((event.call, event.caller_was_right, event.ladder.wilds_ended))
        elif isinstance(event, Exit):
            expected = {event.seat: before.dice[event.seat]}
        lost = [was - now for was, now in zip(before.dice, after.position.dice, strict=True)]
        assert {seat: dice for seat, dice in enumerate(lost) if dice} == expected
    assert seen == set(product(Call, [True, False], [True, False]))


def test_every_seat_starts_with_the_starting_dice():
    for start, *_rest in a_match_of_each_kind():
        assert set(start.position.dice) == {start.position.rules.starting_dice}


def test_places_follow_the_order_of_going_out():
    for states in a_match_of_each_kind():
        final = states[-1].position
        best_first = sorted(final.places, key=final.places.get)
        stayed = [sum(bool(each.position.dice[seat]) for each in states) for seat in best_first]
        assert sorted(final.places.values()) == list(range(1, len(final.dice) + 1))
        assert stayed == sorted(stayed, reverse=True)


def test_only_a_seat_with_dice_is_ever_to_move():
    positions = [after.position for _before, after in turns() if after.position.rolled]
    assert all(position.dice[position.to_move] for position in positions)


@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER, BAR])
def test_odds_agree_with_counting_every_roll(rules):
    view = rolled("14", "22", "33", rules=rules).perspective(0)
    rolls = [view.hand + rest for rest in product(FACES, repeat=4)]
    for bid in map(Bid._make, product(range(1, 7), FACES)):
        true = sum(view.position.ladder.count(roll, bid.face) >= bid.quantity for roll in rolls)
        assert view.chance(bid) == Fraction(true, len(rolls))
