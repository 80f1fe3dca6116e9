"""Generates the matches that each network trains on, and the opponents in them."""

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import Array
from games.rules import MAX_SEATS, STARTING_DICE, Rules

from . import league
from .tables import SEATS, Deal, Role

# This share of matches have Calza. With Spot on, they all have that call.
CALZA = 0.1
# This share of duels begin with five dice each. The rest begin with any number.
FROM_THE_START = 0.7
# At this share of larger tables, all of Hard's opponents are from the league. At the rest, most are
# copies of Hard.
ALL_LEAGUE = 0.8
SEAT_COUNTS = {3: 0.28, 4: 0.26, 5: 0.22, 6: 0.24}


def duels(rules: Rules, count: int, random: Generator, simple: float, calza: float = CALZA) -> Deal:
    """Deal duels against the league in the share `simple`, and against the counter in the rest.

    With more of the league, Hard does better against simple bots but is easier to exploit.
    """
    dice = np.zeros((count, MAX_SEATS), int)
    dice[:, :2] = random.integers(1, STARTING_DICE + 1, (count, 2))
    dice[random.random(count) < FROM_THE_START, :2] = STARTING_DICE
    rivals = np.where(random.random((count, 1)) < simple, Role.LEAGUE, Role.COUNTER)
    return _deal(rules, dice, np.where(SEATS == 0, Role.HARD, rivals), calza, random)


def crowds(rules: Rules, count: int, random: Generator) -> Deal:
    seats = random.choice(list(SEAT_COUNTS), (count, 1), p=list(SEAT_COUNTS.values()))
    early = random.uniform(0.3, 1.3, (count, 1)).clip(max=1)
    dice = (1 + random.binomial(STARTING_DICE - 1, early, (count, MAX_SEATS))) * (seats > SEATS)
    simple = np.where(random.random((count, 1)) < ALL_LEAGUE, 1, 0.3)
    roles = np.where((random.random(dice.shape) < simple) & (SEATS > 0), Role.LEAGUE, Role.HARD)
    return _deal(rules, dice, roles, CALZA, random)


def _deal(rules: Rules, dice: Array, roles: Array, calza: float, random: Generator) -> Deal:
    count, ladder = len(dice), rules.ladder(0)
    terms = ("wild", "one_face", "ones_high", "wild_until_bid")
    return Deal(
        dice,
        roles,
        _habits(count, random),
        exact=(random.random(count) < calza) | rules.spot_on,
        spot_on=np.full(count, rules.spot_on),
        **{term: np.full(count, getattr(ladder, term)) for term in terms},
    )


def _habits(count: int, random: Generator) -> Array:
    """Draw each seat's league habits. At half of the tables, all seats get the same ones."""
    kinds = len(league.Habits._fields)
    habits = league.recruit(count * MAX_SEATS, random).reshape(count, MAX_SEATS, kinds)
    alike = random.random(count) < 0.5
    habits[alike] = habits[alike, :1]
    return habits
