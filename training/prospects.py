"""Estimates the counter's chance of winning its duel, so that it can play for the whole match.

The chance depends on the impression that it has made. So the counter learns to look honest at a
cost, wherever a later round repays that.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from games.bots.hard import impressions
from games.bots.hard.network import Weights
from games.bots.hard.rounds import BIDS, EXACT, LIAR, Array
from games.rules import STARTING_DICE

from .gradients import Adam, Average
from .matches import RIVAL, Matches
from .tables import Role

UNITS = 64


def _by_coin(mine: int, theirs: int) -> float:
    rounds = max(mine + theirs - 1, 0)
    return sum(comb(rounds, won) for won in range(theirs, rounds + 1)) / (1 << rounds)


# This is the chance of winning if every round were a coin toss, by own dice and then the other's.
_BY_COIN = np.vectorize(_by_coin)(*np.ix_(range(STARTING_DICE + 1), range(STARTING_DICE + 1)))


class Standing(NamedTuple):
    """Where the counter stands between two rounds."""

    mine: Array
    theirs: Array
    opens: Array
    impression: Array

    @classmethod
    def of(cls, dice: Array, opener: Array, impression: Array) -> "Standing":
        return cls(dice[:, RIVAL], dice[:, 0], opener == RIVAL, impression)

    @property
    def inputs(self) -> Array:
        counts = (
            dice[:, None] == np.arange(1, STARTING_DICE + 1) for dice in (self.mine, self.theirs)
        )
        return np.column_stack([*counts, self.opens, impressions.summary(self.impression)])

    @property
    def fair(self) -> Array:
        found: Array = _BY_COIN[self.mine, self.theirs]
        return found

    def edge(self, weights: Weights) -> Array:
        """What the counter's skill adds to the log-odds that the dice alone would give it."""
        found: Array = np.maximum(self.inputs @ weights["hidden"], 0) @ weights["out"]
        return found

    def chance(self, weights: Weights) -> Array:
        tilted = self.fair * np.exp(self.edge(weights))
        found: Array = tilted / (tilted + 1 - self.fair)
        return found


class Prospects:
    """A network with one hidden layer, which learns the counter's edge by temporal differences."""

    def __init__(self, tables: Matches) -> None:
        self._tables = tables
        inputs = self._at_the_roll(tables.rows).inputs.shape[1]
        hidden = tables.random.normal(0, inputs**-0.5, (inputs, UNITS)).astype(np.float32)
        self._adam = Adam({"hidden": hidden, "out": np.zeros(UNITS, np.float32)})
        # The counter goes by the average, or it would chase the noise in the latest weights.
        self._average = Average(self._adam.weights)

    def payoffs(self, rows: Array, exact: Array | bool) -> Array:
        """The tables' payoffs, plus what this round's impression is worth to the counter."""
        before, after = self._at_the_roll(rows), self._after_call(rows, exact)
        unseen, weights = after._replace(impression=before.impression), self._average.weights
        # A small change in log-odds changes a chance `p` by `p * (1 - p)` times as much.
        gain = (after.edge(weights) - unseen.edge(weights)) * after.fair * (1 - after.fair)
        die = _BY_COIN[before.mine, before.theirs - 1] - before.fair
        found = self._tables.payoffs(rows, exact)
        found[:, RIVAL] += gain / die
        return found

    def learn(self, moves: Array, rate: float) -> None:
        """Move the chance before each round that these moves end towards the chance after it."""
        rows = np.flatnonzero((moves >= BIDS) & (self._tables.deal.roles[:, RIVAL] != Role.LEAGUE))
        before, after = self._at_the_roll(rows), self._after_call(rows, moves[rows] == EXACT)
        weights, inputs = self._adam.weights, before.inputs
        errors = before.chance(weights) - after.chance(self._average.weights)
        hidden = np.maximum(inputs @ weights["hidden"], 0)
        by_unit = errors[:, None] * weights["out"] * (hidden > 0)
        self._adam.descend({"hidden": inputs.T @ by_unit, "out": errors @ hidden}, rate)
        self._average.follow(weights)

    def _at_the_roll(self, rows: Array) -> Standing:
        tables = self._tables
        return Standing.of(
            tables.deal.dice[rows], tables.opener[rows], tables.impressions[rows, RIVAL]
        )

    def _after_call(self, rows: Array, exact: Array | bool) -> Standing:
        tables = self._tables
        shown, calling = tables.tallies[rows, RIVAL], tables.mover[rows] == RIVAL
        shown += tables.tally(rows, np.full(len(rows), LIAR)) * calling[:, None, None]
        made = impressions.updated(tables.impressions[rows, RIVAL], shown)
        return Standing.of(*tables.after_call(rows, exact), made)
