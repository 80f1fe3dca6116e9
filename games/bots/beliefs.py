"""What the bids say about the other cups, by Bayes' rule over every hand that a cup could hold."""

from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rules import FACES, Ladder, Position

# The model of a bidder: each matching die makes them this many times likelier to name a face,
FONDNESS = 4.0
# except for this share of bids, which ignore their dice.
BLUFFING = 0.1
# People repeat a face without new reason, so only a seat's latest bids count.
BIDS_READ = 3

Spreads = NDArray[np.float64]
"""For each face, the chance of each number of matching dice, from none up."""


def cups(position: Position, seats: list[int]) -> Spreads:
    """Of these seats' dice together."""
    total = np.ones((len(FACES), 1))
    for seat in seats:
        pairs = zip(total, _cup(position, seat), strict=True)
        total = np.array([np.convolve(*pair) for pair in pairs])
    return total


def _cup(position: Position, seat: int) -> Spreads:
    prior, naming, holding = _hands(position.dice[seat], position.ladder.wild)
    faces = [made.bid.face - 1 for made in position.bids if made.seat == seat]
    # In a Palifico round only the opener chooses a face.
    if position.palifico:
        faces = faces[: seat == position.opener]
    posterior = prior * naming[:, faces[-BIDS_READ:]].prod(axis=1)
    spreads: Spreads = holding @ (posterior / posterior.sum())
    return spreads


@cache
def _hands(dice: int, wild: bool) -> tuple[NDArray[Any], ...]:
    """For each hand: how often it is rolled, how often it names each face, and what it holds."""
    rolls = np.sort(list(product(FACES, repeat=dice)))
    hands, ways = np.unique(rolls, axis=0, return_counts=True)
    ladder = Ladder(dice, wild)
    held = np.array([[ladder.count(hand, face) for face in FACES] for hand in hands.tolist()])
    fondness = FONDNESS**held
    naming = (1 - BLUFFING) * fondness / fondness.sum(axis=1, keepdims=True) + BLUFFING / len(FACES)
    return ways, naming, 1.0 * (held.T[:, None] == np.arange(dice + 1)[:, None])
