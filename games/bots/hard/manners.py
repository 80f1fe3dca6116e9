"""Keeps Hard's networks from the bids that look silly to people."""

from .rounds import BIDS, Array, Bidding
from .sight import Sight, Turn


def open_moves(sight: Sight, bidding: Bidding, turn: Turn) -> Array:
    """The legal moves, less bids that the mover's own dice rule out and bids far below the average.

    A bid of under half the average is seldom called, so it only adds empty turns.
    """
    most = turn.held + (bidding.total - turn.dice[:, 0])[:, None]
    average = bidding.total[:, None] * (1 + bidding.doubled) / 6
    possible = sight.candidates <= most[:, :, None]
    high_enough = sight.candidates >= average[:, :, None] / 2
    found = sight.legal.copy()
    found[:, :BIDS] &= (possible & high_enough).reshape(-1, BIDS)
    return found
