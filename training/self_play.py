"""Trains Hard against itself, against a counter that learns its faults, and against the league."""

from functools import partial

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots.hard.network import Weights
from games.rules import MAX_SEATS, PALIFICO_SEATS, STARTING_DICE, Preset, Rules

from . import league
from .learner import Learner
from .tables import SEATS, Deal, Role, Tables

STEPS = 40_000
TABLES = 1536
SEAT_COUNTS = {2: 0.72, 3: 0.13, 4: 0.07, 5: 0.04, 6: 0.04}
# The share of heads-up rounds against the league. More beats simple bots, and is easier to exploit.
HEADS_UP_LEAGUE = 0.4
CALZA, PALIFICO = 0.08, 0.06
RATE = (2e-3, 1e-4)
MIXING = (0.12, 0.025)


def deal(preset: Preset, count: int, random: Generator) -> Deal:
    seats = random.choice(list(SEAT_COUNTS), count, p=list(SEAT_COUNTS.values()))
    early = random.uniform(0.2, 1, (count, 1))
    dice = (1 + random.binomial(STARTING_DICE - 1, early, (count, MAX_SEATS))) * (
        seats[:, None] > SEATS
    )
    heads_up = seats == 2
    dice[heads_up, :2] = 1 + random.binomial(STARTING_DICE - 1, 0.6, (heads_up.sum(), 2))
    lopsided = heads_up & (random.random(count) < 0.6)
    dice[lopsided, :2] = random.integers(1, STARTING_DICE + 1, (lopsided.sum(), 2))
    palifico = (seats >= PALIFICO_SEATS) & (random.random(count) < PALIFICO)
    dice[palifico, 0] = 1

    simple = random.choice([0.3, 1], (count, 1), p=[0.4, 0.6])
    roles = np.where(random.random((count, MAX_SEATS)) < simple, Role.LEAGUE, Role.HARD)
    rival = np.where(random.random(count) < HEADS_UP_LEAGUE, Role.LEAGUE, Role.COUNTER)
    roles[heads_up] = rival[heads_up, None]
    roles[np.arange(count), random.integers(seats)] = Role.HARD

    habits = league.recruit(count * MAX_SEATS, random).reshape(
        count, MAX_SEATS, len(league.Habits._fields)
    )
    alike = random.random(count) < 0.5
    habits[alike] = habits[alike, :1]
    calza = ~palifico & (random.random(count) < CALZA)
    return Deal(dice, roles, habits, Rules(preset).wild & ~palifico, palifico, calza)


def between(ends: tuple[float, float], progress: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** progress)


def train(preset: Preset, steps: int, seed: int) -> Weights:
    tables = Tables(TABLES, partial(deal, preset), np.random.default_rng(seed))
    learner, moves = Learner(tables), np.zeros(TABLES, int)
    for step in trange(steps, desc=f"Training {preset}", disable=None):
        simple = tables.to_move(Role.LEAGUE)
        moves[simple] = tables.league_moves(simple)
        rate, mixing = between(RATE, (step / steps) ** 2), between(MIXING, step / steps)
        learner.move(tables.to_move(Role.HARD, Role.COUNTER), moves, rate, mixing)
        ended, _payoffs = tables.play(moves)
        tables.deal_again(ended)
    return learner.weights_for(Role.HARD)
