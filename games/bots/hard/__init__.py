"""The Hard bot: trained networks that read their opponents, and solved play for the last rounds."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from games.bots.policy import Policy
from games.rules import MIN_SEATS, STARTING_DICE, Bid, Call, Move, Perspective, Preset

from . import endgames, impressions, manners, network
from .rounds import BIDS, QUANTITIES, Array
from .sight import Sight, turn_of

SHIPPED = Path(__file__).with_name("strategies")
HOPELESS = 0.01
# In a duel, this share of Hard's moves come from the steady network, which has no memory. A trained
# counter wins less against the mixture than against the duel network alone.
STEADY_SHARE = 1 / 3


@dataclass(frozen=True)
class Strategy:
    steady: network.Weights
    duel: network.Weights
    crowd: network.Weights
    endgames: dict[str, Array]

    @classmethod
    def load(cls, folder: Path, preset: Preset, spot_on: bool = False) -> Self:
        """Read a preset's strategy. Games with Spot on have one of their own."""
        parts = ("steady", "duel", "crowd", "endgames")
        *networks, solved = (_read(path(folder, preset, part, spot_on)) for part in parts)
        steady, duel, crowd = map(network.widened, networks)
        return cls(steady, duel, crowd, solved)

    def __call__(self, view: Perspective) -> Policy:
        if solved := endgames.policy(self.endgames, view):
            return solved
        if _hopeless(view):
            return {Call.LIAR: 1.0}
        sight = sight_of(view)
        if len(view.position.still_in) == MIN_SEATS:
            return as_policy(self.play_duel(sight), view, sight)
        return as_policy(network.play(self.crowd, sight), view, sight)

    def play_duel(self, sight: Sight) -> Array:
        """The probability of each move, for each row of inputs."""
        steady = network.play(self.steady, impressions.removed_from(sight))
        return STEADY_SHARE * steady + (1 - STEADY_SHARE) * network.play(self.duel, sight)


def sight_of(view: Perspective) -> Sight:
    """All that Hard's networks are given in a real game, as a batch of one row."""
    bidding, turn = turn_of(view)
    sight = impressions.see_with(bidding, turn, impressions.around(view))
    return sight._replace(legal=manners.open_moves(sight, bidding, turn))


def as_policy(played: Array, view: Perspective, sight: Sight) -> Policy:
    """Turn a network's one row of probabilities into the moves of a real game."""
    shares = played[0].astype(float)
    shares /= shares.sum()
    chosen = np.flatnonzero(shares).tolist()
    return {_move(view, sight, index): float(shares[index]) for index in chosen}


def path(folder: Path, preset: Preset, part: str, spot_on: bool = False) -> Path:
    return folder / (f"{preset}-spot-on-{part}.npz" if spot_on else f"{preset}-{part}.npz")


@cache
def shipped(preset: Preset, spot_on: bool = False) -> Strategy:
    return Strategy.load(SHIPPED, preset, spot_on)


def policy(view: Perspective) -> Policy:
    rules = view.position.rules
    return shipped(rules.preset, rules.spot_on)(view)


def _hopeless(view: Perspective) -> bool:
    """Whether the bid is so unlikely that Hard should call it without asking the network.

    Bids at a large table never get this high in training, so the network is unreliable there.
    """
    position = view.position
    if position.bid is None or len(position.still_in) == MIN_SEATS:
        return False
    return view.chance(position.bid) < HOPELESS and view.needed(position.bid) > STARTING_DICE


def _move(view: Perspective, sight: Sight, index: int) -> Move:
    if index >= BIDS:
        return view.position.calls[index - BIDS]
    return Bid(int(sight.candidates.flat[index]), index // QUANTITIES + 1)


def _read(file: Path) -> dict[str, Array]:
    with np.load(file, allow_pickle=False) as arrays:
        return dict(arrays)
