"""Improves a network by policy gradient, with a bonus for keeping its options open."""

import numpy as np

from games.bots.hard import network
from games.bots.hard.network import Weights
from games.bots.hard.rounds import BIDS, QUANTITIES, Array, of_face
from games.bots.hard.sight import Sight

from .critic import Critic
from .gradients import Adam, new_weights, slopes
from .tables import Role, Tables, draw

# So that the critic learns about bids which the network has given up, and Hard meets odd ones.
EXPLORING = 0.02
AVERAGED_STEPS = 500


class Learner:
    """One network plays both Hard and its counter. An extra input tells it which it is."""

    def __init__(self, tables: Tables, start: Weights | None = None) -> None:
        self._tables, rows = tables, np.arange(1)
        weights = new_weights(self._sight(rows, tables.sight(rows)), QUANTITIES, tables.random)
        if start:
            weights = {name: values.copy() for name, values in start.items()}
            weights["table"] = np.pad(weights["table"], [(0, 1), (0, 0)])
        self._adam, self._critic = Adam(weights), Critic(tables, tables.random)
        self._average = {name: values.copy() for name, values in weights.items()}

    def move(self, rows: Array, moves: Array, rate: float, mixing: float) -> None:
        """Fill in the moves of `rows`, and learn. Every other table's move must be there."""
        tables, weights = self._tables, self._adam.weights
        plain = tables.sight(rows)
        sight = self._sight(rows, plain)
        layers = network.run(weights, sight)
        shares, worth = network.chances(layers, sight.legal), self._critic.judge(rows, plain)
        evenly = sight.legal / sight.legal.sum(axis=1, keepdims=True)
        moves[rows] = draw(shares + EXPLORING * evenly, tables.random)
        self._critic.learn((shares * worth).sum(axis=1), moves, 2 * rate)

        # With more seats, less rides on a move, so the same bonus would blur more.
        bonus = (mixing / np.sqrt(tables.seats[rows, None] - 1)).astype(np.float32)
        worth -= bonus * np.log(shares + 1e-20)
        loss = shares * ((shares * worth).sum(axis=1, keepdims=True) - worth)
        by_output = loss[:, :BIDS].reshape(layers.bids.shape), loss[:, BIDS:]
        self._adam.descend(slopes(weights, sight, layers, *by_output), rate)
        for name, values in weights.items():
            self._average[name] += (values - self._average[name]) / AVERAGED_STEPS

    def weights_for(self, role: Role) -> Weights:
        """Averaged over recent steps, which evens out the back and forth of self-play."""
        weights = {name: values.copy() for name, values in self._average.items()}
        weights["first_bias"] += (role == Role.COUNTER) * weights["table"][-1]
        return weights | {"table": weights["table"][:-1]}

    def _sight(self, rows: Array, plain: Sight) -> Sight:
        roles = of_face(self._tables.deal.roles[rows], self._tables.mover[rows])
        return plain._replace(table=np.column_stack([plain.table, roles == Role.COUNTER]))
