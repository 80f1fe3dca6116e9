"""Medium knows the exact odds from its own dice, and picks the move least likely to be wrong."""

from games.rules import Call, Move, Perspective

from .policy import Policy, can_gain, may_call, soften

TEMPERATURE = 0.04
# A raise is only wrong if it is called, and bidders tend to hold what they bid.
RELUCTANCE_TO_CALL = 0.15
# A bid any safer than this only leaves the next player an easy raise.
SAFE_ENOUGH = 0.85
# What a die won back is worth, against a die not lost.
DIE_BACK = 0.3


def policy(view: Perspective) -> Policy:
    position = view.position
    scores: dict[Move, float] = {
        bid: SAFE_ENOUGH - abs(view.chance(bid) - SAFE_ENOUGH) for bid in position.raises
    }
    if position.bid and may_call(view):
        scores[Call.LIAR] = 1 - float(view.chance(position.bid)) - RELUCTANCE_TO_CALL
    if position.bid and Call.CALZA in position.calls:
        exact = float(view.chance_exactly(position.bid))
        scores[Call.CALZA] = exact * (1 + DIE_BACK * can_gain(view)) - 2 * RELUCTANCE_TO_CALL
    return soften(scores, TEMPERATURE)
