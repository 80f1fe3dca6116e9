"""Medium reads the others' bids as clues to their dice, and looks one move ahead."""

from functools import cache

import numpy as np

from games.rules import FACES, Bid, Call, Ladder, Move, Perspective, odds

from . import beliefs
from .beliefs import Spreads
from .policy import Policy, can_gain, may_call, soften

TEMPERATURE = 0.03
# It expects the next seat to call a bid that looks less likely than about this.
DOUBT = 0.4
# The chance of losing a die later in the round, heads-up, after a raise that is not called.
LATER_RISK = 0.4
# The share of its raises that name a face it holds none of, where such a bid would be believed.
BLUFFING = 0.12


def policy(view: Perspective) -> Policy:
    assert view.seat is not None
    position = view.position
    follower = position.seat_after(view.seat)
    rest = [seat for seat in position.still_in if seat not in (view.seat, follower)]
    theirs, others = beliefs.cups(position, [follower]), beliefs.cups(position, rest)
    risks = _risks(view, position.dice[follower], theirs, others)
    scores: dict[Move, float] = {bid: -risk for bid, risk in risks.items()}
    if bid := position.bid:
        hidden = beliefs.together(theirs, others)[bid.face - 1].tolist()
        if view.needed(bid) > view.unseen:
            return {Call.LIAR: 1.0}
        if may_call(view):
            scores[Call.LIAR] = -sum(hidden[view.needed(bid) :])
        if Call.CALZA in position.calls and view.chance_exactly(bid):
            exact = hidden[view.needed(bid)]
            # Unlike any other move, a right Calza costs no rival a die.
            rivals = len(position.still_in) - 1
            scores[Call.CALZA] = exact * (can_gain(view) - 1 / rivals) / 2 - (1 - exact)
    return _with_bluffs(view, soften(scores, TEMPERATURE))


def _risks(view: Perspective, dice: int, theirs: Spreads, others: Spreads) -> dict[Bid, float]:
    """The chance that each raise costs us a die, now or later in the round.

    The arrays go by raise, and then by how many matching dice the next seat holds.
    """
    position = view.position
    if not position.raises:
        return {}
    quantities, faces = (np.array(position.raises) - (0, 1)).T
    held = np.array([view.held(face) for face in FACES])
    enough = np.pad(others[:, ::-1].cumsum(axis=1)[:, ::-1], [(0, 0), (0, 1)])
    needed = (quantities - held[faces])[:, None] - np.arange(dice + 1)
    true = enough[faces[:, None], needed.clip(0, others.shape[1])]
    looks = _looks(position.ladder, dice)[quantities - 1, faces]
    called = 1 / (1 + np.exp(10 * (looks - DOUBT)))
    later = LATER_RISK * (1 + looks) / 2 / (len(position.still_in) - 1)
    risks = (theirs[faces] * (called * (1 - true) + (1 - called) * later)).sum(axis=1)
    return dict(zip(position.raises, risks.tolist(), strict=True))


@cache
def _looks(ladder: Ladder, dice: int) -> Spreads:
    """How likely each quantity of each face looks to a seat, by how many of its `dice` match."""
    unseen = ladder.dice - dice
    needed = np.arange(1, ladder.dice + 1)[:, None] - np.arange(dice + 1)
    by_face = [
        np.array([odds.at_least(hits, unseen, each) for hits in range(ladder.dice + 1)], float)
        for each in (odds.match_chance(ladder, face) for face in FACES)
    ]
    return np.stack([chances[needed.clip(0)] for chances in by_face], axis=1)


def _with_bluffs(view: Perspective, honest: Policy) -> Policy:
    ladder = view.position.ladder
    least = {bid.face: bid for bid in reversed(view.position.raises)}
    bluffs = [
        bid
        for face, bid in least.items()
        if face not in view.hand and bid.quantity <= ladder.dice * odds.match_chance(ladder, face)
    ]
    raising = sum(share for move, share in honest.items() if isinstance(move, Bid))
    if not bluffs or not raising:
        return honest
    mixed = {move: share * (1 - BLUFFING * isinstance(move, Bid)) for move, share in honest.items()}
    for bid in bluffs:
        mixed[bid] = mixed.get(bid, 0) + BLUFFING * raising / len(bluffs)
    return mixed
