"""Honest players who go by fixed thresholds. None is in the league, though it has their like."""

from functools import partial

from games.arena.matches import Entrant
from games.bots import Policy
from games.rules import Bid, Call, Perspective, odds

from .styles import honest


def _expected(view: Perspective, face: int) -> float:
    return view.held(face) + view.unseen * float(odds.match_chance(view.position.ladder, face))


def averager(margin: float, view: Perspective) -> Policy:
    """Expects an average share of the hidden dice, and calls a bid over `margin` above that."""
    bid, raises = view.position.bid, view.position.least_raises
    if bid and (bid.quantity > _expected(view, bid.face) + margin or not raises):
        return {Call.LIAR: 1}
    return {max(raises, key=lambda each: _expected(view, each.face) - each.quantity): 1}


def truthful(doubt: float, view: Perspective) -> Policy:
    """Opens with what it holds, keeps to its best face, and calls below the chance `doubt`."""
    bid, raises = view.position.bid, view.position.least_raises
    best = max(raises, key=lambda each: (view.held(each.face), -each.quantity), default=None)
    if best is None or (bid and (view.chance(bid) < doubt or not view.chance(best))):
        return {Call.LIAR: 1}
    return {best if bid else Bid(max(view.held(best.face), 1), best.face): 1}


def weigher(view: Perspective) -> Policy:
    """Calls when that is likelier to be right than its safest raise."""
    bid = view.position.bid
    safest = max(view.position.least_raises, key=view.chance, default=None)
    if safest is None or (bid and 1 - view.chance(bid) > view.chance(safest)):
        return {Call.LIAR: 1}
    return {safest: 1}


HONEST: dict[str, Entrant] = {
    "honest": honest,
    "strict average": partial(averager, 0.3),
    "lenient average": partial(averager, 1),
    "wary truthful": partial(truthful, 0.45),
    "trusting truthful": partial(truthful, 0.25),
    "weigher": weigher,
}
