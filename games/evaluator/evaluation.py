"""Asks the fitted network about a real game. All that it is given is a Perspective."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from games.bots.hard import network, tells
from games.bots.hard.rounds import MOST_DICE, Array, Bidding, Rows
from games.bots.hard.sight import Turn, clockwise, turn_of
from games.bots.policy import Policy, can_gain
from games.rules import MAX_SEATS, Bid, Call, Move, Perspective

from . import model
from .model import Situation

SHIPPED = Path(__file__).with_name("weights.npz")
_QUANTITIES = np.arange(MOST_DICE + 2)


@dataclass(frozen=True, eq=False)
class Evaluation:
    """What one seat can tell from its own dice, this round's bids and the earlier reveals."""

    view: Perspective
    # These two are indexed by face, from 0, and then by quantity.
    _chances: Array
    _bid_risks: Array
    _call_risks: Array

    def chance(self, bid: Bid) -> float:
        """The chance that `bid` is true, allowing for the bids."""
        return float(self._chances[bid.face - 1, bid.quantity])

    def chance_exactly(self, bid: Bid) -> float:
        return self.chance(bid) - self.chance(Bid(bid.quantity + 1, bid.face))

    def chance_behind(self, move: Move) -> float:
        """The chance of the bid that a move makes or calls. For an exact call, that it is exact."""
        if isinstance(move, Bid):
            return self.chance(move)
        bid = self.view.position.bids[-1].bid
        return self.chance_exactly(bid) if move.exact else self.chance(bid)

    @cached_property
    def risks(self) -> dict[Move, float]:
        """The chance of losing this round's die after each open move, with good play from then on.

        An exact call's prize counts in its favour. Only the seat to move has any moves.
        """
        if not self.view.my_turn:
            return {}
        position, by_face = self.view.position, self._bid_risks.tolist()
        calls = zip(position.calls, self._call_risks.tolist(), strict=False)
        bids = ((bid, by_face[bid.face - 1][bid.quantity]) for bid in position.raises)
        return dict([*calls, *bids])

    @cached_property
    def best(self) -> Move:
        return min(self.risks, key=self.risks.__getitem__)

    @cached_property
    def next_best(self) -> Move:
        """The runner-up. There must be more than one open move."""
        return sorted(self.risks, key=self.risks.__getitem__)[1]

    def cost(self, move: Move) -> float:
        """How much more `move` risks than the best move."""
        return self.risks[move] - self.risks[self.best]


def evaluate(view: Perspective) -> Evaluation:
    """Evaluate a round in play, for a seat that has dice in it."""
    return evaluate_all([view])[0]


def evaluate_all(views: Sequence[Perspective]) -> list[Evaluation]:
    """Evaluate several views at once, which is quicker than one by one."""
    if not views:
        return []
    biddings, turns, situations = zip(*map(_known_to, views), strict=True)
    bidding, turn, situation = _joined(biddings), _joined(turns), _joined(situations)
    sight = model.inputs(bidding, turn, situation)
    found = model.estimate(network.run(shipped(), sight).bids, bidding, turn)
    chances = found.chances(_QUANTITIES, turn.held)

    # A bid is valued as the nearest candidate at or below it. One above them all will be called.
    candidates = sight.candidates[..., None]
    columns = (candidates[:, :, 1:] <= _QUANTITIES).sum(axis=2)
    bid_risks = np.where(
        candidates[:, :, -1] < _QUANTITIES, 1 - chances, found.bid_risks(chances, columns)
    )
    call_risks = model.call_risks(found, bidding, turn, situation)
    rows = zip(views, chances, bid_risks.clip(0, 1), call_risks, strict=True)
    return [Evaluation(*row) for row in rows]


def policy(view: Perspective) -> Policy:
    """The coach's advice, as a bot."""
    return {evaluate(view).best: 1.0}


@cache
def shipped() -> network.Weights:
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        return dict(arrays)


def _known_to(view: Perspective) -> tuple[Bidding, Turn, Situation]:
    position, seats = view.position, clockwise(view)
    if not view.hand or position.to_move is None:
        raise ValueError("only a seat with dice in a round can be evaluated")
    tallies = np.zeros((1, MAX_SEATS, *tells.TALLY), np.float32)
    tallies[0, : len(seats)] = tells.tallies_in(position.reveals)[seats]
    situation = Situation(
        tallies,
        wait=np.array([-seats.index(position.to_move) % len(seats)]),
        wild_until_bid=np.array([position.ladder.wild_until_bid]),
        spot_on=np.array([position.exact_call is Call.SPOT_ON]),
        can_gain=np.array([can_gain(view)]),
    )
    return *turn_of(view), situation


def _joined(batches: Sequence[Rows]) -> Rows:
    return type(batches[0])(*map(np.concatenate, zip(*batches, strict=True)))
