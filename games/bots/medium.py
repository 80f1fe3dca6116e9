"""The Medium bot, which infers the others' dice from their bids and plays the resulting odds."""

from games.rules import FACES, Bid, Call, Move, Perspective, Position, odds

from . import beliefs
from .policy import Policy, has_prize, may_call, soften

TEMPERATURE = 0.05
# Medium is slow to call, since a false raise costs a die only if it is called in turn. This large
# value is also its weakness: a bold bluff gets past it.
RELUCTANCE_TO_CALL = 0.55
# It is slow with Spot on too, or it would be as strong as Hard in the smallest duels.
RELUCTANCE_TO_CLAIM = {Call.CALZA: 0.15, Call.SPOT_ON: 0.45}
# This is the value of an exact call's prize, relative to not losing a die.
PRIZE = 0.3
# This share of its raises are on a face that it does not hold, if such a bid is believable.
BLUFFING = 0.08


def policy(view: Perspective) -> Policy:
    position = view.position
    hidden = beliefs.cups(position, [seat for seat in position.still_in if seat != view.seat])
    enough = hidden[:, ::-1].cumsum(axis=1)[:, ::-1].tolist()
    held = {face: view.held(face) for face in FACES}

    def chance(quantity: int, face: int) -> float:
        needed, chances = max(quantity - held[face], 0), enough[face - 1]
        return chances[needed] if needed < len(chances) else 0

    raises = _bold_enough(position)
    scores: dict[Move, float] = {bid: true for bid in raises if (true := chance(*bid))}
    if bid := position.bid:
        if not chance(*bid):
            return {Call.LIAR: 1.0}
        if may_call(view):
            scores[Call.LIAR] = 1 - chance(*bid) - RELUCTANCE_TO_CALL
        if (claim := position.exact_call) and view.chance_exactly(bid):
            exact = chance(*bid) - chance(bid.quantity + 1, bid.face)
            scores[claim] = exact * (1 + PRIZE * has_prize(view)) - RELUCTANCE_TO_CLAIM[claim]
    return _with_bluffs(view, raises, soften(scores or {position.raises[0]: 0}, TEMPERATURE))


def _bold_enough(position: Position) -> list[Bid]:
    """The legal raises, except those far below the average, which only drag out a round."""
    ladder = position.ladder
    least = {face: int(ladder.dice * odds.match_chance(ladder, face)) - 2 for face in FACES}
    return [bid for bid in position.raises if bid.quantity >= least[bid.face]]


def _with_bluffs(view: Perspective, raises: list[Bid], honest: Policy) -> Policy:
    ladder = view.position.ladder
    least = {bid.face: bid for bid in reversed(raises)}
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
