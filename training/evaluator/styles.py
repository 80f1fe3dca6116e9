"""The players that the evaluator is fitted on: honest, bluffing and careless, in any mixture.

Easy, Medium, Hard and the timeout move are not among them, so it can be measured on those.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import BIDS, QUANTITIES, Array
from training import league


class Method(IntEnum):
    HABIT = 0  # Follows one of the league's rules of thumb.
    COUNTING = 1  # Goes by its own dice, and likes bids of a certain chance.
    READING = 2  # Makes the move that is likeliest to be right, allowing for the bids.
    PLANNING = 3  # Makes the move with the least risk, as the evaluator sees it so far.


METHODS = (0.3, 0.15, 0.15, 0.4)


class Styles(NamedTuple):
    """How each seat plays. The first two are added to its scores for calls and for empty faces."""

    calling: Array
    bluffing: Array
    method: Array
    aim: Array
    temperature: Array
    slips: Array


class Choices(NamedTuple):
    """What a mover may go by. Each has a column for every candidate bid, and one for each call."""

    legal: Array
    by_own_dice: Array
    by_the_bids: Array
    risks: Array
    unheld: Array


def recruit(shape: tuple[int, int], random: Generator) -> Styles:
    def sometimes(share: float, low: float, high: float) -> Array:
        return random.uniform(low, high, shape) * (random.random(shape) < share)

    method = random.choice(len(Method), shape, p=METHODS)
    planning = method == Method.PLANNING
    habitual = sometimes(0.1, 0.2, 0.9)
    return Styles(
        calling=np.where(planning, sometimes(0.4, -0.15, 0.15), random.uniform(-0.5, 0.15, shape)),
        bluffing=np.where(planning, 0.6, 1.5) * sometimes(0.4, -0.15, 0.25) + habitual,
        method=method,
        aim=random.uniform(0.45, 1, shape),
        temperature=0.02 * 5 ** random.random(shape) ** 2 * np.where(planning, 1, 1.7),
        slips=0.015 + sometimes(0.2, 0, 0.9) ** 2,
    )


def recruit_habits(shape: tuple[int, int], random: Generator) -> Array:
    """Draw habits for the league's plainest rules of thumb, from wide ranges."""
    habits = league.Habits(
        style=random.integers(len(league.Style), size=shape),
        safe=random.triangular(0.2, 0.5, 0.85, shape),
        doubt=random.uniform(0.1, 0.6, shape) * (random.random(shape) < 0.6),
        trust=random.random(shape) < 0.3,
        bluff=0.6 * random.random(shape) ** 2 * (random.random(shape) < 0.6),
    )
    return np.stack(np.broadcast_arrays(*habits), axis=2, dtype=np.float32)


def choose(styles: Styles, choices: Choices, by_habit: Array, random: Generator) -> Array:
    """Choose each mover's move, as an index into the columns of `choices`."""
    style = Styles(*(values[:, None] for values in styles))
    call = np.arange(choices.legal.shape[1]) >= BIDS
    column = np.arange(len(call)) % QUANTITIES
    counted = np.where(call, choices.by_own_dice, style.aim - abs(choices.by_own_dice - style.aim))
    read = np.where(call, choices.by_the_bids, np.minimum(choices.by_the_bids, style.aim + 0.2))
    scores = np.choose(style.method, [counted, counted, read, -choices.risks])
    scores += np.where(call, style.calling, style.bluffing * choices.unheld)

    noise = np.where(choices.legal, random.gumbel(size=scores.shape), -np.inf)
    moves = (scores / style.temperature + noise).argmax(axis=1)
    moves = np.where(styles.method == Method.HABIT, by_habit, moves)
    # A slip is any move at all, though more often a low one. Slips also let every move be valued.
    slip = (noise - np.where(call, -0.5, column / 2)).argmax(axis=1)
    return np.where(random.random(len(moves)) < styles.slips, slip, moves)
