"""Trains Hard's two networks: one for duels, and one for three or more seats."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots.hard.network import Weights
from games.rules import Rules

from . import deals
from .learner import Learner, Lesson
from .tables import Deal, Role, Tables

RATE = (3e-3, 2e-4)
# A network that starts from a finished one skips this share of its course.
HEAD_START = 0.6


class Course(NamedTuple):
    """The settings for training one network.

    `paces` scale each learner's learning rate. `mixing` is the entropy bonus at the start and at
    the end. `sharpen` multiplies the finished network's scores, to undo mixing that only served
    learning.
    """

    deal: Callable[[Rules, int, Generator], Deal]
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


def train(course: Course, rules: Rules, seed: int, finished: Weights | None = None) -> Weights:
    """Train a network from nothing, or adapt one that has `finished` this course to new rules."""
    tables = Tables(course.tables, partial(course.deal, rules), np.random.default_rng(seed))
    start = finished and _sharpened(finished, 1 / course.sharpen)
    learners = {role: Learner(tables, role, start) for role in course.paces}
    moves, first = np.zeros(course.tables, int), int(HEAD_START * course.steps) if start else 0
    for step in trange(first, course.steps, desc=course.deal.__name__, disable=None):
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
    return _sharpened(learners[Role.HARD].average, course.sharpen)


def _sharpened(weights: Weights, factor: float) -> Weights:
    return weights | {name: weights[name] * factor for name in ("bids", "calls")}


def _between(ends: tuple[float, float], progress: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** progress)
