from enum import StrEnum
from typing import NamedTuple

FACES = range(1, 7)
WILD = 1

Hand = tuple[int, ...]


class Bid(NamedTuple):
    """A claim that at least `quantity` dice on the whole table count as `face`."""

    quantity: int
    face: int


class Call(StrEnum):
    """A move that lifts every cup."""

    LIAR = "liar"
    CALZA = "calza"


Move = Bid | Call
