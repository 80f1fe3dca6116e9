"""Exact odds. They are fractions, because the timeout move compares them with exactly one half."""

from fractions import Fraction
from functools import cache
from math import comb

from .ladder import Ladder
from .moves import FACES


@cache
def match_chance(ladder: Ladder, face: int) -> Fraction:
    """The chance that one unseen die counts as `face`."""
    return Fraction(ladder.count(tuple(FACES), face), len(FACES))


@cache
def exactly(hits: int, dice: int, chance: Fraction) -> Fraction:
    return comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits)


@cache
def at_least(hits: int, dice: int, chance: Fraction) -> Fraction:
    return sum((exactly(k, dice, chance) for k in range(max(hits, 0), dice + 1)), Fraction())
