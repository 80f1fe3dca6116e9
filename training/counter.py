"""Measures how exploitable Hard is, by training a network that does nothing but beat it."""

from functools import partial
from itertools import count

import numpy as np
from numpy.random import Generator
from tqdm import trange

from games.bots.hard import Strategy, network
from games.rules import MAX_SEATS, STARTING_DICE, Preset, Rules

from . import league
from .learner import Learner
from .tables import Deal, Role, Tables, draw

TABLES = 2048
STAGE = 1000
# When a stage adds less than this to its share of rounds won, the counter takes smaller steps.
PROGRESS = 0.001
# Each a learning rate and a bonus for mixing. It stops when the last brings no more.
SETTINGS = ((1e-3, 0.05), (1e-3, 0.02), (4e-4, 0.01), (1e-4, 0.003))


def deal(preset: Preset, rounds: int, random: Generator) -> Deal:
    dice = np.zeros((rounds, MAX_SEATS), int)
    dice[:, :2] = random.integers(1, STARTING_DICE + 1, (rounds, 2))
    # Three dice or fewer are solved, and measured exactly.
    dice[dice.sum(axis=1) <= 3, :2] = STARTING_DICE
    roles = np.full(dice.shape, Role.HARD)
    roles[np.arange(rounds), random.integers(2, size=rounds)] = Role.COUNTER
    habits = np.zeros((*dice.shape, len(league.Habits._fields)), np.float32)
    never = np.zeros(rounds, bool)
    return Deal(dice, roles, habits, never | Rules(preset).wild, never, never.copy())


def train(hard: Strategy, preset: Preset, seed: int, stage: int = STAGE) -> Strategy:
    tables = Tables(TABLES, partial(deal, preset), np.random.default_rng(seed))
    learner, stages = Learner(tables, start=hard.weights), count(1)
    for rate, mixing in SETTINGS:
        before, won = -1.0, 0.0
        while won > before + PROGRESS:
            before, won = won, _play_stage(tables, learner, hard, stage, rate, mixing)
            print(f"Stage {next(stages)}: the counter won {won:.1%} of rounds", flush=True)
    return Strategy(learner.weights_for(Role.COUNTER), hard.tables)


def _play_stage(
    tables: Tables, learner: Learner, hard: Strategy, steps: int, rate: float, mixing: float
) -> float:
    moves, results = np.zeros(TABLES, int), []
    for _ in trange(steps, leave=False, disable=None):
        frozen = tables.to_move(Role.HARD)
        moves[frozen] = draw(network.play(hard.weights, tables.sight(frozen)), tables.random)
        learner.move(tables.to_move(Role.COUNTER), moves, rate, mixing)
        ended, payoffs = tables.play(moves)
        results.append(payoffs[tables.deal.roles[ended] == Role.COUNTER] > 0)
        tables.deal_again(ended)
    return float(np.concatenate(results).mean())
