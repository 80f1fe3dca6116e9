from dataclasses import dataclass
from math import isqrt

# Each level takes this much more XP than the one before.
STEP = 100


def xp_for(number: int) -> int:
    return STEP * number * (number - 1) // 2


@dataclass(frozen=True)
class Level:
    """The level that a total of XP has reached, and the progress towards the next."""

    xp: int

    @property
    def number(self) -> int:
        return (1 + isqrt(1 + 8 * (self.xp // STEP))) // 2

    @property
    def to_go(self) -> int:
        return xp_for(self.number + 1) - self.xp

    @property
    def percent(self) -> int:
        return 100 * (self.xp - xp_for(self.number)) // (STEP * self.number)
