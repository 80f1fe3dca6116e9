"""The evaluator's network: its inputs, and the meaning of its outputs. Each row is one seat's view.

It has the shape of Hard's network, and sees a round as Hard does. docs/coach.md gives the method.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from games.bots.hard import tells
from games.bots.hard.rounds import DIE_BACK, MOST_DICE, QUANTITIES, Array, Bidding, of_face
from games.bots.hard.sight import Sight, Turn, see

# Each face has an output for every number of hidden dice that could count as it. Two more for each
# candidate bid give its risk if it is false, and if it is true.
COUNTS = MOST_DICE
OUTPUTS = COUNTS + 2 * QUANTITIES


def _binomial(each: float, dice: int, hits: int) -> float:
    return comb(dice, hits) * each**hits * (1 - each) ** (dice - hits)


# This is indexed by whether wilds count as the face, then by a number of dice, and then by hits.
_BINOMIAL = np.vectorize(_binomial, otypes=[np.float32])(
    *np.ix_([1 / 6, 2 / 6], range(COUNTS), range(COUNTS))
)


class Situation(NamedTuple):
    """What a seat knows beyond Hard's `Turn`. `wait` is how many moves come before its own."""

    tallies: Array
    wait: Array
    wild_until_bid: Array
    spot_on: Array
    can_gain: Array


class Estimate(NamedTuple):
    """The network's answers.

    `hidden` is the chance of each number of hidden dice that count as each face. `if_false` and
    `if_true` are the risks of each candidate bid.
    """

    hidden: Array
    if_false: Array
    if_true: Array

    def chances(self, quantities: Array, held: Array) -> Array:
        """The chance that each of these bids is true, by face."""
        enough = np.zeros((*held.shape, COUNTS + 1), np.float32)
        enough[:, :, :COUNTS] = self.hidden[:, :, ::-1].cumsum(axis=2)[:, :, ::-1]
        needed = np.clip(quantities - held[:, :, None], 0, COUNTS)
        # Rounding must not put a bid that the hand proves a little under or over certain.
        return np.where(needed > 0, np.take_along_axis(enough, needed, axis=2).clip(max=1), 1)

    def bid_risks(self, chances: Array, columns: Array | None = None) -> Array:
        """The risks of bids with these chances. Each is valued as the candidate in its column."""
        if_false, if_true = (
            risks if columns is None else np.take_along_axis(risks, columns, axis=2)
            for risks in (self.if_false, self.if_true)
        )
        found: Array = chances * if_true + (1 - chances) * if_false
        return found


def inputs(bidding: Bidding, turn: Turn, situation: Situation) -> Sight:
    sight, seats = see(bidding, turn), (turn.dice > 0).sum(axis=1)
    habits, backing = tells.averages(situation.tallies), tells.backing(turn, situation.tallies)
    table = (
        situation.wait > 0,
        situation.wait == seats - 1,
        bidding.wild,
        bidding.ones_high,
        situation.wild_until_bid,
        turn.exact & situation.spot_on,
        turn.exact & ~situation.spot_on & situation.can_gain,
    )
    neighbours = habits[:, 1], of_face(habits, seats - 1)
    return sight._replace(
        faces=np.concatenate([sight.faces, backing], axis=2, dtype=np.float32),
        table=np.concatenate(
            [sight.table, np.stack(table, axis=1), *neighbours], axis=1, dtype=np.float32
        ),
    )


def estimate(outputs: Array, bidding: Bidding, turn: Turn) -> Estimate:
    """Read the outputs. The network only reweighs the odds, so the impossible stays impossible."""
    tilts, if_false, if_true = np.split(outputs, [COUNTS, COUNTS + QUANTITIES], axis=2)
    unseen = bidding.total - turn.dice[:, 0]
    hidden = _BINOMIAL[bidding.doubled.astype(int), unseen[:, None]] * np.exp(tilts.clip(-12, 12))
    return Estimate(hidden / hidden.sum(axis=2, keepdims=True), if_false, if_true)


def call_risks(found: Estimate, bidding: Bidding, turn: Turn, situation: Situation) -> Array:
    """The risks of Liar and of the exact call, which follow from the chances alone."""
    bids = bidding.quantity[:, None, None] + [0, 1]
    true, over = of_face(found.chances(bids, turn.held), bidding.face).T
    prize = np.where(situation.spot_on, 1, DIE_BACK * situation.can_gain)
    exact = true - over
    return np.stack([true, risk_of(exact * prize - (1 - exact), (turn.dice > 0).sum(axis=1))], 1)


def risk_of(payoff: Array, seats: Array) -> Array:
    """Rescale a round's payoff, so that losing a die is 1 and another seat losing one is 0."""
    found: Array = (1 - payoff * (seats - 1)) / seats
    return found
