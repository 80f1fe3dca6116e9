"""Trains Hard's networks: two for duels, and one for three or more seats."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots.hard.network import Weights
from games.rules import Rules

from . import deals
from .gradients import AVERAGED_STEPS
from .learner import Learner, Lesson
from .matches import Changes, Matches
from .tables import Deal, Role

CRITIC_RATE = (6e-3, 4e-4)
# A network that starts from a finished one skips this share of its course.
HEAD_START = 0.6


class Pupil(NamedTuple):
    """One learner's learning rate and entropy bonus, each at the start and at the end."""

    rate: tuple[float, float]
    mixing: tuple[float, float]


class Course(NamedTuple):
    """The settings for training one network.

    The finished network is a running average over about `averaged` steps. `sharpen` multiplies its
    scores, to undo mixing that only served learning. Without `reading`, it has no memory.
    """

    deal: Callable[[Rules, int, Generator], Deal]
    changes: Changes
    tables: int
    steps: int
    pupils: dict[Role, Pupil]
    focus: float
    averaged: int = AVERAGED_STEPS
    league_mixing: float = 1
    sharpen: float = 1
    reading: bool = True


# In a duel the counter must learn faster, or Hard only ever fixes the last fault that it found.
COURSES = {
    "steady": Course(
        partial(deals.duels, simple=0.2),
        Changes(),
        tables=768,
        steps=30_000,
        pupils={
            Role.HARD: Pupil(rate=(6e-4, 4e-5), mixing=(0.15, 0.07)),
            Role.COUNTER: Pupil(rate=(3e-3, 2e-4), mixing=(0.15, 0.07)),
        },
        focus=0.5,
        reading=False,
    ),
    "duel": Course(
        partial(deals.duels, simple=0.3),
        Changes(whim=0.02, takeover=0.02),
        tables=768,
        steps=40_000,
        pupils={
            Role.HARD: Pupil(rate=(7e-4, 4e-5), mixing=(0.13, 0.07)),
            Role.COUNTER: Pupil(rate=(3e-3, 8e-4), mixing=(0.08, 0.025)),
        },
        focus=0.5,
        averaged=4000,
        league_mixing=0.35,
    ),
    "crowd": Course(
        deals.crowds,
        Changes(whim=0.02, rematch=0.6),
        tables=1536,
        steps=20_000,
        pupils={Role.HARD: Pupil(rate=(2.1e-3, 1.4e-4), mixing=(0.15, 0.03))},
        focus=1,
        sharpen=3,
    ),
}


def train(course: Course, rules: Rules, seed: int, finished: Weights | None = None) -> Weights:
    """Train a network from nothing, or adapt one that has `finished` this course to new rules."""
    dealer, random = partial(course.deal, rules), np.random.default_rng(seed)
    tables = Matches(course.tables, dealer, course.changes, random, course.reading)
    start = finished and _sharpened(finished, 1 / course.sharpen)
    learners = {role: Learner(tables, role, start, course.averaged) for role in course.pupils}
    moves, first = np.zeros(course.tables, int), int(HEAD_START * course.steps) if start else 0
    for step in trange(first, course.steps, disable=None):
        progress = step / course.steps
        simple = tables.to_move(Role.LEAGUE)
        moves[simple] = tables.league_moves(simple)
        for role, pupil in course.pupils.items():
            own = _between(pupil.rate, progress**2), _between(pupil.mixing, progress)
            learners[role].choose(moves, Lesson(*own, course.focus, course.league_mixing))
        for learner in learners.values():
            learner.review(moves, _between(CRITIC_RATE, progress**2))
        tables.step(moves)
    return _sharpened(learners[Role.HARD].average.weights, course.sharpen)


def _sharpened(weights: Weights, factor: float) -> Weights:
    return weights | {name: weights[name] * factor for name in ("bids", "calls")}


def _between(ends: tuple[float, float], progress: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** progress)
