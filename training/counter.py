"""Measures how exploitable Hard is, by training a "counter" network only to beat it."""

from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np
from tqdm import trange

from games.bots.hard import Strategy, network
from games.rules import Preset, Rules

from . import deals
from .learner import Learner, Lesson
from .tables import Role, Tables, draw

TABLES = 1024
STAGE = 1500
# The next lesson begins when a stage improves the share of rounds won by less than this.
PROGRESS = 0.002
LESSONS = (
    Lesson(2e-3, 0.05, 0.5),
    Lesson(1e-3, 0.03, 1),
    Lesson(1e-3, 0.012, 1),
    Lesson(3e-4, 0.005, 1),
)


def train(hard: Strategy, preset: Preset, seed: int) -> Strategy:
    """Train a counter. It starts as a copy of Hard, and plays the solved rounds as Hard does."""
    dealer = partial(deals.duels, Rules(preset), simple=0, calza=0)
    tables = Tables(TABLES, dealer, np.random.default_rng(seed))
    learner, stages = Learner(tables, Role.COUNTER, start=hard.duel), count(1)
    won = 0.0
    for lesson in LESSONS:
        before = -1.0
        while won > before + PROGRESS:
            before, won = won, _play_stage(tables, learner, hard.duel, lesson)
            print(f"Stage {next(stages)}: it won {won:.1%} of rounds, exploring", flush=True)
    return replace(hard, duel=learner.average)


def _play_stage(tables: Tables, learner: Learner, hard: network.Weights, lesson: Lesson) -> float:
    moves, results = np.zeros(len(tables.mover), int), []
    for _ in trange(STAGE, leave=False, disable=None):
        frozen = tables.to_move(Role.HARD)
        moves[frozen] = draw(network.play(hard, tables.sight(frozen)), tables.random)
        learner.choose(moves, lesson)
        learner.review(moves, lesson.rate)
        ended, payoffs = tables.play(moves)
        rivals = tables.deal.roles[ended, :2] == Role.COUNTER
        results.append(payoffs[:, :2][rivals] > 0)
        tables.deal_again(ended)
    return float(np.concatenate(results).mean())
