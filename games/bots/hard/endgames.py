"""Looks up the solved rounds: two seats, at most three dice in all, and no Calza."""

from collections.abc import Mapping

import numpy as np

from games.bots.policy import Policy
from games.rules import FACES, Bid, Hand, Ladder, Move, Perspective

from .rounds import Array

# Each pair is the opener's number of dice, and the other seat's.
SOLVED = ((1, 1), (2, 1), (1, 2))
MOST_SOLVED = max(map(sum, SOLVED))


def name(dice: tuple[int, int]) -> str:
    return f"{dice[0]}v{dice[1]}"


def rungs(ladder: Ladder) -> list[Bid]:
    bids = (Bid(quantity, face) for quantity in range(1, ladder.dice + 1) for face in FACES)
    return sorted(bids, key=ladder.rung)


def key(history: int, hand: Hand) -> int:
    """The table key for a history and a hand.

    `history` has a bit set for each rung that was bid.
    """
    return history * 100 + int("".join(map(str, hand)))


def policy(tables: Mapping[str, Array], view: Perspective) -> Policy | None:
    """The solved policy, or None if the round is not solved.

    It is also None if the solution would never have made this seat's earlier bids. A table's rows
    hold keys, moves and weights, sorted by key. The calls come after the top rung.
    """
    position = view.position
    dice = position.dice[position.opener], position.dice[position.seat_after(position.opener)]
    if len(position.still_in) > 2 or dice not in SOLVED or position.rules.calza:
        return None
    ladder, (keys, moves, weights) = rungs(position.ladder), tables[name(dice)]
    wanted = key(sum(1 << ladder.index(made.bid) for made in position.bids), view.hand)
    rows = slice(*np.searchsorted(keys, [wanted, wanted + 1]))
    shares = weights[rows] / max(weights[rows].sum(), 1)
    choices: list[Move] = [*ladder, *position.calls]
    return {choices[move]: float(p) for move, p in zip(moves[rows], shares, strict=True)} or None
