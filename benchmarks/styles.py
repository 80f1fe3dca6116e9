"""Styles of play for measuring the evaluator. It was fitted on none of them."""

from functools import partial

from games.arena.matches import Entrant
from games.bots import BOTS, Policy
from games.rules import Bid, Call, Move, Perspective


def _evenly(moves: list[Move] | tuple[Bid, ...]) -> Policy:
    return dict.fromkeys(moves, 1 / len(moves))


def _doubts(view: Perspective, below: float) -> bool:
    bid = view.position.bid
    return bid is not None and (view.chance(bid) < below or not view.position.raises)


def honest(view: Perspective) -> Policy:
    """Bids only faces that it holds, and calls when no such raise is likely."""
    held = [bid for bid in view.position.least_raises if view.held(bid.face)]
    bid = max(held or view.position.least_raises, key=view.chance, default=None)
    if view.position.bid and (bid is None or view.chance(bid) < 0.4):
        return {Call.LIAR: 1}
    assert bid
    return {bid: 1}


def bluffer(view: Perspective) -> Policy:
    """Raises on the faces that it holds fewest of."""
    if _doubts(view, 0.25):
        return {Call.LIAR: 1}
    low = view.position.raises[:6]
    fewest = min(view.held(bid.face) for bid in low)
    return _evenly([bid for bid in low if view.held(bid.face) == fewest])


def parrot(view: Perspective) -> Policy:
    """Adds one to the standing bid."""
    bid, raises = view.position.bid, view.position.raises
    if _doubts(view, 0.3):
        return {Call.LIAR: 1}
    same_face = (each for each in raises if bid and each.face == bid.face)
    return {next(same_face, max(raises, key=view.chance)): 1}


def jumper(view: Perspective) -> Policy:
    """Makes the highest bid that is probably true."""
    likely = [bid for bid in view.position.raises if view.chance(bid) >= 0.5]
    return {likely[-1] if likely else Call.LIAR: 1}


def caller(doubt: float, view: Perspective) -> Policy:
    """Calls any bid that its own dice make less likely than `doubt`, or makes the safest raise."""
    return {Call.LIAR if _doubts(view, doubt) else max(view.position.raises, key=view.chance): 1}


def careless(view: Perspective) -> Policy:
    """Calls, or makes one of the next few raises, without looking at its dice."""
    return _evenly([*view.position.calls[:1], *view.position.raises[:4]])


def distracted(bot: str, share: float, view: Perspective) -> Policy:
    """Plays as a bot, but is careless for this share of its moves."""
    usual, slips = BOTS[bot](view), careless(view)
    return {
        move: (1 - share) * usual.get(move, 0) + share * slips.get(move, 0)
        for move in usual | slips
    }


STYLES: dict[str, Entrant] = {
    **BOTS,
    "honest": honest,
    "bluffer": bluffer,
    "parrot": parrot,
    "jumper": jumper,
    "suspicious": partial(caller, 0.75),
    "trusting": partial(caller, 0.1),
    "careless": careless,
    "distracted medium": partial(distracted, "medium", 0.3),
    "distracted hard": partial(distracted, "hard", 0.15),
}
