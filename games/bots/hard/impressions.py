"""Hard's impression of each seat: its tells in this match, with the latest counting for most.

An impression is worked out afresh from the lifted cups, so Hard itself stores nothing.
"""

from functools import lru_cache, reduce

import numpy as np

from games.rules import MAX_SEATS, Perspective, Reveal

from . import tells
from .rounds import Array, Bidding, of_face
from .sight import Sight, Turn, clockwise, see
from .tells import Tell

# An impression is two tallies, which keep these shares of themselves from one round to the next.
# The lasting one builds up evidence, and the fresh one shows at once that a player has changed.
KEPT = np.array([0.9, 0.4], np.float32)
LASTING, FRESH = range(len(KEPT))
IMPRESSION = (len(KEPT), *tells.TALLY)
# A network learns faster when these inputs, which are noisy, are smaller than its others.
SCALE = np.float32(0.6)
SUMMARY = len(KEPT) * len(Tell) + 1


def around(view: Perspective) -> Array:
    """The impressions of the seats still in, clockwise from the viewer's, as a batch of one row."""
    seats, found = clockwise(view), np.zeros((1, MAX_SEATS, *IMPRESSION), np.float32)
    found[0, : len(seats)] = _formed_by(view.position.reveals)[seats]
    return found


def updated(impressions: Array, tallies: Array) -> Array:
    """The impressions after a round with these tallies."""
    found: Array = KEPT[:, None, None] * impressions + tallies[..., None, :, :]
    return found


def summary(impressions: Array) -> Array:
    """Each row's lasting and fresh tells, and how much bidding they rest on."""
    shown, sure = np.split(tells.averages(impressions), 2, axis=2)
    evidence = sure[:, LASTING, Tell.CAUTION]
    found: Array = SCALE * np.column_stack([shown[:, LASTING], shown[:, FRESH], evidence])
    return found


def see_with(bidding: Bidding, turn: Turn, impressions: Array) -> Sight:
    """The network's inputs: this round, and the impressions of the seats in `turn`."""
    sight, seats = see(bidding, turn), (turn.dice > 0).sum(axis=1)
    backing = tells.backing(turn, impressions[:, :, LASTING])
    # In a duel, the seat before the mover is also the one after, so it is given only once.
    after, before = summary(impressions[:, 1]), summary(of_face(impressions, seats - 1))
    return sight._replace(
        faces=np.concatenate([sight.faces, backing], axis=2, dtype=np.float32),
        table=np.column_stack([sight.table, after, before * (seats > 2)[:, None]]),
    )


def removed_from(sight: Sight) -> Sight:
    """The inputs from `see_with`, less the impressions."""
    return sight._replace(
        faces=sight.faces[:, :, : -len(tells.HONESTY)], table=sight.table[:, : -2 * SUMMARY]
    )


@lru_cache(maxsize=256)
def _formed_by(reveals: tuple[Reveal, ...]) -> Array:
    blank = np.zeros((MAX_SEATS, *IMPRESSION), np.float32)
    return reduce(updated, map(tells.tallies_of, reveals), blank)
