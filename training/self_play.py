"""Trains Hard's two networks: one for duels, and one for three or more seats."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots.hard.network import Weights
from games.rules import Preset

from . import deals
from .learner import Learner, Lesson
from .tables import Deal, Role, Tables

RATE = (3e-3, 2e-4)


class Course(NamedTuple):
    """The settings for training one network.

    `paces` scale each learner's learning rate. `mixing` is the entropy bonus at the start and at
    the end. `sharpen` multiplies the finished network's scores, to undo mixing that only served
    learning.
    """

    deal: Callable[[Preset, int, Generator], Deal]
    tables: int
    steps: int
    paces: dict[Role, float]
    mixing: tuple[float, float]
    focus: float
    sharpen: float = 1


COURSES = {
    # The counter must learn faster, or Hard only ever fixes the last fault that it found.
    "duel": Course(deals.duels, 768, 30_000, {Role.HARD: 0.2, Role.COUNTER: 1}, (0.15, 0.07), 0.5),
    "crowd": Course(deals.crowds, 1536, 20_000, {Role.HARD: 0.7}, (0.15, 0.03), 1, sharpen=3),
}


def train(course: Course, preset: Preset, seed: int) -> Weights:
    tables = Tables(course.tables, partial(course.deal, preset), np.random.default_rng(seed))
    learners = {role: Learner(tables, role) for role in course.paces}
    moves = np.zeros(course.tables, int)
    for step in trange(course.steps, desc=course.deal.__name__, disable=None):
        progress = step / course.steps
        rate, mixing = _between(RATE, progress**2), _between(course.mixing, progress)
        simple = tables.to_move(Role.LEAGUE)
        moves[simple] = tables.league_moves(simple)
        for role, learner in learners.items():
            learner.choose(moves, Lesson(rate * course.paces[role], mixing, course.focus))
        for learner in learners.values():
            learner.review(moves, rate)
        ended, _payoffs = tables.play(moves)
        tables.deal_again(ended)
    weights = learners[Role.HARD].average
    return weights | {name: weights[name] * course.sharpen for name in ("bids", "calls")}


def _between(ends: tuple[float, float], progress: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** progress)
