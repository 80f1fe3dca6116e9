from math import exp
from random import Random

from games.rules import Call, Move, Perspective

Policy = dict[Move, float]

# A move is dropped if it is less likely than this, relative to the best. It would look like a
# blunder.
NEGLIGIBLE = 0.02


def draw(policy: Policy, random: Random) -> Move:
    return random.choices(list(policy), list(policy.values()))[0]


def soften(scores: dict[Move, float], temperature: float) -> Policy:
    """Turn scores into probabilities by softmax. A lower temperature favours the best move more."""
    best = max(scores.values())
    weights = {move: exp((score - best) / temperature) for move, score in scores.items()}
    kept = {move: weight for move, weight in weights.items() if weight >= NEGLIGIBLE}
    total = sum(kept.values())
    return {move: weight / total for move, weight in kept.items()}


def may_call(view: Perspective) -> bool:
    """Whether a bot may call.

    It never calls a bid that its own dice prove, unless it cannot raise.
    """
    bid = view.position.bid
    return bid is not None and (view.needed(bid) > 0 or not view.position.raises)


def can_gain(view: Perspective) -> bool:
    """Whether a Calza that is right would win a die back."""
    return len(view.hand) < view.position.rules.starting_dice


def has_prize(view: Perspective) -> bool:
    """Whether an exact call that is right would win anything, and not just save a die."""
    return view.position.exact_call is Call.SPOT_ON or can_gain(view)
