"""Hard reads the others' bids as clues to their dice, and looks one move ahead."""

from functools import cache
from math import exp

from games.rules import FACES, Bid, Call, Ladder, Move, Perspective, odds

from .policy import Policy, can_gain, may_call, soften

TEMPERATURE = 0.02
# Each matching die in a cup makes its owner this many times likelier to have bid that face.
CLUE = 2.2
# The chance of losing a die later in the round, heads-up, after a raise that is not called.
LATER_RISK = 0.4

Spread = list[float]
"""The chance of each number of matching dice, from none up."""


def policy(view: Perspective) -> Policy:
    assert view.seat is not None
    position = view.position
    follower = position.seat_after(view.seat)
    rest = [seat for seat in position.still_in if seat not in (view.seat, follower)]
    theirs = {face: _cups(view, [follower], face) for face in FACES}
    others = {face: _cups(view, rest, face) for face in FACES}

    # Wild jumps are never best, and weighing them would take most of the time.
    lowest = position.raises[0].quantity if position.raises else 0
    ceiling = max(2 * lowest, position.ladder.dice // 2) + 1
    scores: dict[Move, float] = {
        bid: -_risk(view, bid, follower, theirs[bid.face], others[bid.face])
        for bid in position.raises
        if bid.quantity <= ceiling
    }
    if bid := position.bid:
        hidden = _add(theirs[bid.face], others[bid.face])
        if may_call(view):
            scores[Call.LIAR] = -sum(hidden[view.needed(bid) :])
        if Call.CALZA in position.calls and view.chance_exactly(bid):
            exact = hidden[view.needed(bid)]
            # Unlike any other move, a right Calza costs no rival a die.
            rivals = len(position.still_in) - 1
            scores[Call.CALZA] = exact * (can_gain(view) - 1 / rivals) / 2 - (1 - exact)
    return soften(scores, TEMPERATURE)


def _risk(view: Perspective, bid: Bid, follower: int, theirs: Spread, others: Spread) -> float:
    """The chance that making `bid` costs us a die, now or later in the round."""
    position = view.position
    rivals = len(position.still_in) - 1
    needed = view.needed(bid)
    risk = 0.0
    for held, looks_true in enumerate(_looks(position.ladder, bid, position.dice[follower])):
        called = 1 / (1 + exp(10 * (looks_true - 0.4)))
        true = sum(others[max(needed - held, 0) :])
        later = LATER_RISK * (0.5 + 0.5 * looks_true) / rivals
        risk += theirs[held] * (called * (1 - true) + (1 - called) * later)
    return risk


@cache
def _looks(ladder: Ladder, bid: Bid, dice: int) -> list[float]:
    """How likely `bid` looks to someone with `dice`, for each number of them that match."""
    each = odds.match_chance(ladder, bid.face)
    unseen = ladder.dice - dice
    return [float(odds.at_least(bid.quantity - held, unseen, each)) for held in range(dice + 1)]


def _cups(view: Perspective, seats: list[int], face: int) -> Spread:
    total = [1.0]
    for seat in seats:
        total = _add(total, _cup(view, seat, face))
    return total


def _cup(view: Perspective, seat: int, face: int) -> Spread:
    position = view.position
    faces_bid = [made.bid.face for made in position.bids if made.seat == seat]
    lean = CLUE if face in faces_bid else CLUE**-0.3 if faces_bid else 1.0
    dice, each = position.dice[seat], odds.match_chance(position.ladder, face)
    weights = [float(odds.exactly(held, dice, each)) * lean**held for held in range(dice + 1)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _add(first: Spread, second: Spread) -> Spread:
    total = [0.0] * (len(first) + len(second) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            total[i + j] += a * b
    return total
