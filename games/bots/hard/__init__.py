"""The Hard bot, which plays a solved strategy if there is one, and otherwise a trained network."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from games.bots.policy import Policy
from games.rules import MIN_SEATS, STARTING_DICE, Bid, Call, Move, Perspective, Preset

from . import endgames, network
from .rounds import BIDS, QUANTITIES, Array
from .sight import Sight, sight_of

SHIPPED = Path(__file__).with_name("strategies")
HOPELESS = 0.01


@dataclass(frozen=True)
class Strategy:
    duel: network.Weights
    crowd: network.Weights
    endgames: dict[str, Array]

    @classmethod
    def load(cls, folder: Path, preset: Preset, spot_on: bool = False) -> Self:
        """Read a preset's strategy. Games with Spot on have one of their own."""
        return cls(*(_read(path(folder, preset, part.name, spot_on)) for part in fields(cls)))

    def __call__(self, view: Perspective) -> Policy:
        if solved := endgames.policy(self.endgames, view):
            return solved
        if _hopeless(view):
            return {Call.LIAR: 1.0}
        sight = sight_of(view)
        weights = self.duel if len(view.position.still_in) == MIN_SEATS else self.crowd
        shares = network.play(weights, sight)[0].astype(float)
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
