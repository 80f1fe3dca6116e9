"""Generates the rounds that each network trains on, and the opponents in them."""

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import Array
from games.rules import MAX_SEATS, STARTING_DICE, Rules

from . import league
from .tables import SEATS, Deal, Role

# These shares of rounds have each variant. With Spot on, every round that can has that call.
CALZA, PALIFICO = 0.1, 0.06
# This share of Hard's duels are against the league. With more, Hard does better against simple bots
# but is easier to exploit.
DUEL_LEAGUE = 0.2
# At this share of larger tables, all of Hard's opponents are from the league. At the rest, most are
# copies of Hard.
ALL_LEAGUE = 0.8
SEAT_COUNTS = {3: 0.28, 4: 0.26, 5: 0.22, 6: 0.24}


def duels(
    rules: Rules, count: int, random: Generator, simple: float = DUEL_LEAGUE, calza: float = CALZA
) -> Deal:
    dice = np.zeros((count, MAX_SEATS), int)
    dice[:, :2] = random.integers(1, STARTING_DICE + 1, (count, 2))
    exact = (random.random(count) < calza) | rules.spot_on
    # Solved rounds need no network, so replace them with a duel's first round, at five dice each.
    dice[(dice.sum(axis=1) <= 3) & ~exact, :2] = STARTING_DICE
    rivals = np.where(random.random((count, 1)) < simple, Role.LEAGUE, Role.COUNTER)
    roles = np.where(random.integers(2, size=(count, 1)) == SEATS, Role.HARD, rivals)
    return Deal(dice, roles, _habits(count, random), exact, **_terms(rules, np.zeros(count, bool)))


def crowds(rules: Rules, count: int, random: Generator) -> Deal:
    seats = random.choice(list(SEAT_COUNTS), (count, 1), p=list(SEAT_COUNTS.values()))
    early = random.uniform(0.15, 1, (count, 1))
    dice = (1 + random.binomial(STARTING_DICE - 1, early, (count, MAX_SEATS))) * (seats > SEATS)
    palifico = random.random(count) < PALIFICO
    dice[palifico, 0] = 1
    simple = np.where(random.random((count, 1)) < ALL_LEAGUE, 1, 0.3)
    roles = np.where(random.random(dice.shape) < simple, Role.LEAGUE, Role.HARD)
    roles[random.integers(seats) == SEATS] = Role.HARD
    exact = ~palifico & ((random.random(count) < CALZA) | rules.spot_on)
    return Deal(dice, roles, _habits(count, random), exact, **_terms(rules, palifico))


def _terms(rules: Rules, palifico: Array) -> dict[str, Array]:
    """The rules of each round, by the names of Deal's fields."""
    usual, special = rules.ladder(0), rules.ladder(0, palifico=True)
    return {"spot_on": np.full(len(palifico), rules.spot_on)} | {
        name: np.where(palifico, getattr(special, name), getattr(usual, name))
        for name in ("wild", "one_face", "ones_high", "wild_until_bid")
    }


def _habits(count: int, random: Generator) -> Array:
    """Draw each seat's league habits. At half of the tables, all seats get the same ones."""
    kinds = len(league.Habits._fields)
    habits = league.recruit(count * MAX_SEATS, random).reshape(count, MAX_SEATS, kinds)
    alike = random.random(count) < 0.5
    habits[alike] = habits[alike, :1]
    return habits
