"""Rounds as arrays, one row each, so that training can play thousands at once.

Faces count from 0 here. A seat's `held` is how many of its dice count as each face.
"""

from math import comb
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.rules import MAX_SEATS, STARTING_DICE

Array = NDArray[Any]
Rows = TypeVar("Rows", bound=tuple[Array, ...])

FACES = np.arange(6)
MOST_DICE = MAX_SEATS * STARTING_DICE
# This many quantities are considered for each face: the lowest legal one, and a run around the
# average.
QUANTITIES = 7
BIDS = len(FACES) * QUANTITIES
LIAR, EXACT = BIDS, BIDS + 1
ILLEGAL = MOST_DICE + 1
# This is the value of winning a die back, where losing one costs 1.
DIE_BACK = 0.8

# These are lookup tables, because numpy's overhead would dominate the arithmetic of one decision.
# The next two are indexed by whether 1s are wild, and then by face.
_ONES = np.array([FACES < 0, FACES == 0])
_DOUBLED = np.array([FACES < 0, FACES > 0])
# These space the ladder's rungs. They are indexed by whether 1s are lowest, halved or high, and
# then by face.
_STEP = np.where(FACES == 0, [[12], [24], [12]], 12)
_OFFSET = np.where(FACES == 0, [[0], [11], [11]], 2 * FACES)
# _AT_LEAST and _BOLDNESS are indexed by whether wilds count as the face, then by a number of dice,
# and then by quantity.
_GRID = np.ix_([1 / 6, 2 / 6], range(MOST_DICE + 1), range(ILLEGAL + QUANTITIES))


def _at_least(each: float, dice: int, hits: int) -> float:
    return sum(comb(dice, k) * each**k * (1 - each) ** (dice - k) for k in range(hits, dice + 1))


def _boldness(each: Array, dice: Array, quantity: Array) -> Array:
    average = np.maximum(dice, 1) * each
    bounded: Array = np.tanh((quantity - average) / np.sqrt(average * (1 - each)) / 3)
    return bounded


_AT_LEAST = np.vectorize(_at_least, otypes=[np.float32])(*_GRID)
_BOLDNESS = _boldness(*_GRID)


class Bidding(NamedTuple):
    """The state that decides which bids are legal. A quantity of 0 means that nobody has bid."""

    total: Array
    wild: Array
    one_face: Array
    ones_high: Array
    quantity: Array
    face: Array

    @property
    def ones(self) -> Array:
        return _ONES.take(self.wild, axis=0)

    @property
    def halved(self) -> Array:
        """The faces that need only half as many dice, and cannot open a round."""
        return _ONES.take(self.wild & ~self.ones_high, axis=0)

    @property
    def doubled(self) -> Array:
        """The faces that wild 1s also count as."""
        return _DOUBLED.take(self.wild, axis=0)

    @property
    def standing(self) -> Array:
        found: Array = (self.face[:, None] == FACES) & (self.quantity[:, None] > 0)
        return found

    def rungs(self, quantities: Array) -> Array:
        """The height on the ladder of a bid on each face, at the given quantities."""
        step, offset = self._spacing
        heights: Array = step * quantities + offset
        return heights

    def least(self) -> Array:
        """The least legal quantity of each face, or ILLEGAL."""
        step, offset = self._spacing
        height = of_face(step * self.quantity[:, None] + offset, self.face)
        opening = self.quantity[:, None] == 0
        least = np.where(opening, 1, np.maximum((height[:, None] - offset) // step + 1, 1))
        barred = np.where(opening, self.halved, self.one_face[:, None] & ~self.standing)
        return np.where(barred | (least > self.total[:, None]), ILLEGAL, least)

    def candidates(self) -> Array:
        least = self.least()
        average = self.total[:, None] * (1 + self.doubled) // 6
        run: Array = np.maximum(least, average - 3)[:, :, None] + np.arange(QUANTITIES)
        run[:, :, 0] = least
        return run

    def chances(self, quantities: Array, held: Array, dice: Array) -> Array:
        """The chance that each of these bids is true, for a seat with `held` among its `dice`."""
        needed = np.maximum(quantities - held[:, :, None], 0)
        found: Array = _AT_LEAST.take(self._place(self.total - dice)[:, :, None] + needed)
        return found

    def boldness(self, quantities: Array) -> Array:
        """How far each face's quantity is above the average, scaled from -1 to 1."""
        found: Array = _BOLDNESS.take(self._place(self.total) + quantities)
        return found

    def _place(self, dice: Array) -> Array:
        place: Array = (self.doubled * (MOST_DICE + 1) + dice[:, None]) * (ILLEGAL + QUANTITIES)
        return place

    @property
    def _spacing(self) -> tuple[Array, Array]:
        order = np.where(self.ones_high, 2, self.wild)
        return _STEP.take(order, axis=0), _OFFSET.take(order, axis=0)


def held_in(hands: Array, wild: Array) -> Array:
    """Add wild 1s to `hands`, the number of dice showing each face. `wild` must broadcast to it."""
    held: Array = hands + hands[..., :1] * (wild & (FACES > 0))
    return held


def of_face(values: Array, face: Array) -> Array:
    found: Array = values[np.arange(len(face)), face]
    return found


def take(arrays: Rows, rows: Array | slice) -> Rows:
    return type(arrays)(*(array[rows] for array in arrays))
