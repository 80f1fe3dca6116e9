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
# The quantities weighed on each face: the least legal one, and a run around the average.
QUANTITIES = 7
BIDS = len(FACES) * QUANTITIES
LIAR, CALZA = BIDS, BIDS + 1
ILLEGAL = MOST_DICE + 1

_AT_LEAST = np.array(
    [
        [
            [
                sum(
                    comb(dice, k) * each**k * (1 - each) ** (dice - k)
                    for k in range(hits, dice + 1)
                )
                for hits in range(MOST_DICE + 2)
            ]
            for dice in range(MOST_DICE + 1)
        ]
        for each in (1 / 6, 1 / 3)
    ],
    np.float32,
)


class Bidding(NamedTuple):
    """What the ladder depends on. A quantity of 0 means that nobody has bid."""

    total: Array
    wild: Array
    one_face: Array
    quantity: Array
    face: Array

    @property
    def doubled(self) -> Array:
        """The faces that wild 1s also count as."""
        found: Array = self.wild[:, None] & (FACES > 0)
        return found

    @property
    def standing(self) -> Array:
        found: Array = (self.face[:, None] == FACES) & (self.quantity[:, None] > 0)
        return found

    def rungs(self, quantities: Array) -> Array:
        """A height on the ladder for one quantity of each face."""
        step, offset = self._spacing
        heights: Array = step * quantities + offset
        return heights

    def least(self) -> Array:
        """The least legal quantity of each face, or ILLEGAL."""
        step, offset = self._spacing
        height = of_face(self.rungs(self.quantity[:, None]), self.face)
        opening = self.quantity[:, None] == 0
        least = np.where(opening, 1, np.maximum((height[:, None] - offset) // step + 1, 1))
        barred = np.where(opening, self.ones, self.one_face[:, None] & ~self.standing)
        return np.where(barred | (least > self.total[:, None]), ILLEGAL, least)

    def candidates(self) -> Array:
        least = self.least()
        average = self.total[:, None] * (1 + self.doubled) // 6
        run: Array = np.maximum(least, average - 3)[:, :, None] + np.arange(QUANTITIES)
        run[:, :, 0] = least
        return run

    def chances(self, quantities: Array, held: Array, dice: Array) -> Array:
        """How likely some quantities of each face look to a seat with `dice`."""
        needed = np.minimum(np.maximum(quantities - held[:, :, None], 0), ILLEGAL)
        row = self.doubled * (MOST_DICE + 1) + (self.total - dice)[:, None]
        found: Array = _AT_LEAST.take(row[:, :, None] * (ILLEGAL + 1) + needed)
        return found

    def boldness(self, quantities: Array) -> Array:
        """How far one quantity of each face is above the average, from about -1 to 1."""
        each = (1 + self.doubled) / 6
        average = self.total[:, None] * each
        spread = np.sqrt(average * (1 - each))
        bounded: Array = np.tanh((quantities - average) / spread / 3)
        return bounded

    @property
    def ones(self) -> Array:
        found: Array = self.wild[:, None] & (FACES == 0)
        return found

    @property
    def _spacing(self) -> tuple[Array, Array]:
        ones = self.ones
        return np.where(ones, 24, 12), np.where(ones, 11, 2 * FACES)


def held_in(hands: Array, wild: Array) -> Array:
    """From the number of dice that show each face. `wild` must broadcast against `hands`."""
    held: Array = hands + hands[..., :1] * (wild & (FACES > 0))
    return held


def of_face(values: Array, face: Array) -> Array:
    found: Array = values[np.arange(len(face)), face]
    return found


def take(arrays: Rows, rows: Array) -> Rows:
    return type(arrays)(*(array[rows] for array in arrays))
