"""Trains one role's network by policy gradient, with an entropy bonus for mixing its moves."""

from typing import NamedTuple

import numpy as np

from games.bots.hard import network
from games.bots.hard.network import Weights
from games.bots.hard.rounds import BIDS, QUANTITIES, Array

from .critic import Critic
from .gradients import AVERAGED_STEPS, Adam, Average, new_weights, slopes
from .matches import RIVAL, Matches
from .prospects import Prospects
from .tables import Role, draw

# These shares of moves explore: the first among all legal moves, the second among plausible ones.
STRAYING, WIDENING = 0.04, 0.05
# Every legal move gets this much of the gradient, or the scores of bad moves would run away.
TETHER = 3e-4


class Lesson(NamedTuple):
    """The learning rate, the entropy bonus (`mixing`) and the `focus` for a stretch of training.

    Each move's gradient is weighted by its probability to the power of `focus`. A focus of 1 is the
    plain policy gradient, which never revives a move that it has dropped. A lower focus does revive
    them, but is unstable with little mixing. `league_mixing` scales the bonus against a league
    player, who cannot take advantage of a predictable move.
    """

    rate: float
    mixing: float
    focus: float
    league_mixing: float = 1


class Learner:
    """Trains one network. In each step call `choose`, then `review` once all moves are known."""

    def __init__(
        self,
        tables: Matches,
        role: Role,
        start: Weights | None = None,
        averaged: int = AVERAGED_STEPS,
    ) -> None:
        self._tables, self._role = tables, role
        first = start or new_weights(tables.sight(np.arange(1)), QUANTITIES, tables.random)
        self._adam = Adam({name: values.copy() for name, values in first.items()})
        # Hard plays each round for its die, but a counter that is remembered plays for the match.
        self._prospects = Prospects(tables) if role == Role.COUNTER and tables.reading else None
        self._critic = Critic(tables, (self._prospects or tables).payoffs)
        # This running average is the final result. It smooths the oscillation between two learners.
        self.average = Average(first, averaged)

    def choose(self, moves: Array, lesson: Lesson) -> None:
        tables, weights = self._tables, self._adam.weights
        rows = tables.to_move(self._role)
        sight = tables.sight(rows)
        layers = network.run(weights, sight)
        shares, worth = network.chances(layers, sight.legal), self._critic.judge(rows, sight)
        self._turns_worth = (shares * worth).sum(axis=1)

        # With more seats less rides on a move, so the bonus is scaled down to match.
        bonus = (lesson.mixing / (tables.seats[rows, None] - 1)).astype(np.float32)
        bonus[tables.deal.roles[rows, RIVAL] == Role.LEAGUE] *= lesson.league_mixing
        worth -= bonus * _leads(layers, sight.legal)
        care = _in_proportion(shares**lesson.focus + TETHER * sight.legal.astype(np.float32))
        loss = care * ((care * worth).sum(axis=1, keepdims=True) - worth)
        by_output = loss[:, :BIDS].reshape(layers.bids.shape), loss[:, BIDS:]
        self._adam.descend(slopes(weights, sight, layers, *by_output), lesson.rate)
        self.average.follow(weights)

        exploring = STRAYING * _in_proportion(sight.legal) + WIDENING * care
        moves[rows] = draw(shares + exploring, tables.random)

    def review(self, moves: Array, rate: float) -> None:
        self._critic.learn(self._turns_worth, moves, rate)
        if self._prospects:
            self._prospects.learn(moves, rate / 4)


def _leads(layers: network.Layers, legal: Array) -> Array:
    """Each legal move's score less the best one's, which stands for its log-probability."""
    scores = network.scores(layers, legal)
    return np.where(legal, scores - scores.max(axis=1, keepdims=True), 0)


def _in_proportion(values: Array) -> Array:
    shares: Array = values / values.sum(axis=1, keepdims=True)
    return shares
