"""Fits the evaluator's network while it watches the styles play.

The hidden dice teach it the chances. A bid's risk is learned by Q-learning: its target is the
result of the round, or else the least risk that the bidder sees at its next turn.
"""

import numpy as np
from tqdm import trange

from games.bots.hard import network
from games.bots.hard.network import Weights
from games.bots.hard.rounds import BIDS, QUANTITIES, Array, Bidding, of_face, take
from games.bots.hard.sight import Sight, Turn
from games.evaluator import model
from games.evaluator.model import COUNTS, Estimate, Situation
from games.rules import MAX_SEATS
from training.gradients import AVERAGED_STEPS, Adam, new_weights, slopes

from . import styles
from .sittings import Sittings

TABLES, STEPS = 384, 60_000
RATE = (2e-3, 1e-4)
# At each step, this many tables are also seen from a seat that is waiting for its turn.
WAITING = 48
# This weighs the error in one bid's risk against the errors in the chances of all six faces.
RISK_WEIGHT = 12


def fit(seed: int, steps: int = STEPS, tables: int = TABLES) -> Weights:
    fitter = Fitter(Sittings(tables, np.random.default_rng(seed)))
    average = {name: values.copy() for name, values in fitter.adam.weights.items()}
    for step in trange(steps, desc="evaluator", disable=None):
        fitter.step(RATE[0] * (RATE[1] / RATE[0]) ** (step / steps) ** 2)
        for name, values in fitter.adam.weights.items():
            average[name] += (values - average[name]) / min(step + 1, AVERAGED_STEPS)
    return average


class Fitter:
    def __init__(self, tables: Sittings) -> None:
        self._tables, count = tables, len(tables.rows)
        sight = model.inputs(*tables.view(tables.rows, np.zeros(count, int)))
        self.adam = Adam(new_weights(sight, model.OUTPUTS, tables.random))
        # Each seat's last bid is kept, with the output that valued it, until its risk is known.
        self._seen = Sight._make(
            np.zeros((count, MAX_SEATS, *each.shape[1:]), each.dtype) for each in sight
        )
        self._output = np.full((count, MAX_SEATS), -1)

    def step(self, rate: float) -> None:
        """Make a move at every table, and learn from it."""
        tables, weights, count = self._tables, self.adam.weights, len(self._tables.rows)
        waiting = tables.random.integers(count, size=WAITING)
        rows = np.concatenate([tables.rows, waiting])
        wait = np.append(np.zeros(count, int), tables.random.integers(1, tables.seats[waiting]))
        bidding, turn, situation = tables.view(rows, wait)
        sight = model.inputs(bidding, turn, situation)
        layers = network.run(weights, sight)
        found = model.estimate(layers.bids, bidding, turn)

        on_the_table = tables.held[rows].sum(axis=1)
        errors = np.zeros_like(layers.bids)
        errors[:, :, :COUNTS] = (
            found.hidden - np.eye(COUNTS, dtype=np.float32)[on_the_table - turn.held]
        )
        from_dice = slopes(weights, sight, layers, errors, np.zeros_like(layers.calls))

        choices = take(_choices(found, sight.candidates, bidding, turn, situation), tables.rows)
        mover = tables.rows, tables.mover.copy()
        style = styles.Styles(*(values[mover] for values in tables.styles))
        moves = styles.choose(style, choices, tables.league_moves(tables.rows), tables.random)
        ended, payoffs = tables.play(moves)

        targets = np.full(self._output.shape, np.nan, np.float32)
        targets[ended] = model.risk_of(payoffs, tables.seats[ended, None])
        targets[mover] = np.where(choices.legal, choices.risks, np.inf).min(axis=1)
        from_risks = self._risk_slopes(targets)
        self.adam.descend({name: from_dice[name] + from_risks[name] for name in weights}, rate)

        true = (sight.candidates <= on_the_table[:, :, None])[:count]
        self._remember(mover, take(sight, slice(count)), moves, true)
        self._output[ended] = -1
        tables.deal_again(ended)

    def _risk_slopes(self, targets: Array) -> Weights:
        settled = np.nonzero((self._output >= 0) & ~np.isnan(targets))
        if not len(settled[0]):
            return {name: np.zeros_like(values) for name, values in self.adam.weights.items()}
        sight = Sight._make(store[settled] for store in self._seen)
        layers = network.run(self.adam.weights, sight)
        valued = np.arange(len(sight.table)), *np.divmod(self._output[settled], model.OUTPUTS)
        errors = np.zeros_like(layers.bids)
        errors[valued] = RISK_WEIGHT * (layers.bids[valued] - targets[settled])
        return slopes(self.adam.weights, sight, layers, errors, np.zeros_like(layers.calls))

    def _remember(
        self, mover: tuple[Array, Array], sight: Sight, moves: Array, true: Array
    ) -> None:
        for store, values in zip(self._seen, sight, strict=True):
            store[mover] = values
        bid = np.minimum(moves, BIDS - 1)
        face, column = np.divmod(bid, QUANTITIES)
        column += COUNTS + QUANTITIES * of_face(true.reshape(-1, BIDS), bid)
        self._output[mover] = face * model.OUTPUTS + column


def _choices(
    found: Estimate, candidates: Array, bidding: Bidding, turn: Turn, situation: Situation
) -> styles.Choices:
    def columns(bids: Array, *calls: Array) -> Array:
        return np.column_stack([bids.reshape(-1, BIDS), *calls])

    def of_being_right(chances: Array) -> Array:
        true, over = of_face(chances[:, :, QUANTITIES:], bidding.face).T
        # An exact call is seldom likely, so the simple styles would never make one unprompted.
        return columns(chances[:, :, :QUANTITIES], 1 - true, 1.5 * (true - over))

    standing = np.broadcast_to(bidding.quantity[:, None, None] + [0, 1], (*turn.held.shape, 2))
    asked, opened = np.concatenate([candidates, standing], axis=2), bidding.quantity > 0
    read = found.chances(asked, turn.held)
    bid_risks = found.bid_risks(read[:, :, :QUANTITIES])
    return styles.Choices(
        legal=columns(candidates <= bidding.total[:, None, None], opened, opened & turn.exact),
        by_own_dice=of_being_right(bidding.chances(asked, turn.held, turn.dice[:, 0])),
        by_the_bids=of_being_right(read),
        risks=columns(bid_risks, model.call_risks(found, bidding, turn, situation)),
        unheld=columns((turn.held == 0).repeat(QUANTITIES, axis=1), opened, opened),
    )
