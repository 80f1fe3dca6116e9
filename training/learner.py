"""Trains one role's network by policy gradient, with an entropy bonus for mixing its moves."""

from typing import NamedTuple

import numpy as np

from games.bots.hard import network
from games.bots.hard.network import Weights
from games.bots.hard.rounds import BIDS, QUANTITIES, Array

from .critic import Critic
from .gradients import Adam, new_weights, slopes
from .tables import Role, Tables, draw

# These shares of moves explore: the first among all legal moves, the second among plausible ones.
STRAYING, WIDENING = 0.02, 0.05
AVERAGED_STEPS = 500


class Lesson(NamedTuple):
    """The learning rate, the entropy bonus (`mixing`) and the `focus` for a stretch of training.

    Each move's gradient is weighted by its probability to the power of `focus`. A focus of 1 is the
    plain policy gradient, which never revives a move that it has dropped. A lower focus does revive
    them, but is unstable with little mixing.
    """

    rate: float
    mixing: float
    focus: float


class Learner:
    """Trains one network. In each step call `choose`, then `review` once all moves are known."""

    def __init__(self, tables: Tables, role: Role, start: Weights | None = None) -> None:
        self._tables, self._role = tables, role
        first = start or new_weights(tables.sight(np.arange(1)), QUANTITIES, tables.random)
        self._adam = Adam({name: values.copy() for name, values in first.items()})
        self._critic = Critic(tables, tables.random)
        # This running average is the final result. It smooths the oscillation between two learners.
        self.average = {name: values.copy() for name, values in first.items()}

    def choose(self, moves: Array, lesson: Lesson) -> None:
        tables, weights = self._tables, self._adam.weights
        rows = tables.to_move(self._role)
        sight = tables.sight(rows)
        layers = network.run(weights, sight)
        shares, worth = network.chances(layers, sight.legal), self._critic.judge(rows, sight)
        self._turns_worth = (shares * worth).sum(axis=1)

        # With more seats less rides on a move, so the bonus is scaled down to match.
        bonus = (lesson.mixing / (tables.seats[rows, None] - 1)).astype(np.float32)
        worth -= bonus * np.log(shares + 1e-20)
        care = _in_proportion(shares**lesson.focus)
        loss = care * ((care * worth).sum(axis=1, keepdims=True) - worth)
        by_output = loss[:, :BIDS].reshape(layers.bids.shape), loss[:, BIDS:]
        self._adam.descend(slopes(weights, sight, layers, *by_output), lesson.rate)
        for name, values in weights.items():
            self.average[name] += (values - self.average[name]) / AVERAGED_STEPS

        exploring = STRAYING * _in_proportion(sight.legal) + WIDENING * care
        moves[rows] = draw(shares + exploring, tables.random)

    def review(self, moves: Array, rate: float) -> None:
        self._critic.learn(self._turns_worth, moves, 2 * rate)


def _in_proportion(values: Array) -> Array:
    shares: Array = values / values.sum(axis=1, keepdims=True)
    return shares
