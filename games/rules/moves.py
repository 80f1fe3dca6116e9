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
    SPOT_ON = "spot-on"

    @property
    def exact(self) -> bool:
        """Whether this call claims that the bid is exactly right."""
        return self is not Call.LIAR


Move = Bid | Call
