"""Infers the other seats' dice from their bids, by Bayes' rule over every possible hand."""

from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rules import FACES, Ladder, Position

# In our model of a bidder, each matching die makes them this many times likelier to bid a face.
FONDNESS = 4.0
# This share of their bids ignores their dice.
BLUFFING = 0.1
# People repeat a face without new reason, so only a seat's latest bids count.
BIDS_READ = 3

Spreads = NDArray[np.float64]
"""For each face, the chance of each number of matching dice, from none up."""


def cups(position: Position, seats: list[int]) -> Spreads:
    """The distribution of matching dice for each face, over all of these seats together."""
    total = np.ones((len(FACES), 1))
    for seat in seats:
        pairs = zip(total, _cup(position, seat), strict=True)
        total = np.array([np.convolve(*pair) for pair in pairs])
    return total


def _cup(position: Position, seat: int) -> Spreads:
    dice, ladder, bids = position.dice[seat], position.ladder, [made.bid for made in position.bids]
    posterior, _naming, holding = _hands(dice, ladder.wild)
    turns = [nth for nth, made in enumerate(position.bids) if made.seat == seat]
    # In a Palifico round only the opener chooses a face.
    if position.palifico:
        turns = turns[: seat == position.opener]
    for nth in turns[-BIDS_READ:]:
        # The bidder counted 1s as wild if they were wild at the time.
        _prior, naming, _holding = _hands(dice, ladder.after(bids[:nth]).wild)
        posterior = posterior * naming[:, bids[nth].face - 1]
    spreads: Spreads = holding @ (posterior / posterior.sum())
    return spreads


@cache
def _hands(dice: int, wild: bool) -> tuple[NDArray[Any], ...]:
    """Three arrays over all hands: ways to roll it, chance of bidding each face, and dice held."""
    rolls = np.sort(list(product(FACES, repeat=dice)))
    hands, ways = np.unique(rolls, axis=0, return_counts=True)
    ladder = Ladder(dice, wild)
    held = np.array([[ladder.count(hand, face) for face in FACES] for hand in hands.tolist()])
    fondness = FONDNESS**held
    naming = (1 - BLUFFING) * fondness / fondness.sum(axis=1, keepdims=True) + BLUFFING / len(FACES)
    return ways, naming, 1.0 * (held.T[:, None] == np.arange(dice + 1)[:, None])
