"""The league: simple opponents with random habits, which stand in for people and other bots."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import BIDS, LIAR, QUANTITIES, Array, Bidding, of_face


class Style(IntEnum):
    CREEPING = 0  # Makes the lowest raise that looks safe enough.
    SAFEST = 1
    LOYAL = 2  # Bids the face that it holds most of.
    BOLD = 3  # Makes the highest raise that looks safe enough.


STYLES = (0.52, 0.18, 0.15, 0.15)


class Habits(NamedTuple):
    style: Array
    safe: Array
    doubt: Array
    trust: Array
    bluff: Array


def recruit(count: int, random: Generator) -> Array:
    """Draw `count` rows of Habits.

    No row plays like the timeout move, because Hard is measured against that. The timeout move
    never bluffs, and treats a chance of exactly one half as safe.
    """
    safe = 0.5 + random.choice([-1, 1], count) * random.triangular(0.04, 0.04, 0.22, count)
    habits = Habits(
        style=random.choice(len(Style), count, p=STYLES),
        safe=safe,
        doubt=random.uniform(0.15, 0.55, count) * (random.random(count) < 0.5),
        trust=random.random(count) < 0.25,
        bluff=0.02 + 0.35 * random.random(count) ** 4,
    )
    return np.stack(habits, axis=1, dtype=np.float32)


def choose(bidding: Bidding, held: Array, dice: Array, rows: Array, random: Generator) -> Array:
    """Choose each seat's move, as an index into the network's outputs."""
    habits, candidates = Habits(*rows.T), bidding.candidates()
    legal = candidates <= bidding.total[:, None, None]
    believed = held + bidding.standing * (habits.trust[:, None] > 0)
    chance = bidding.chances(candidates, believed, dice)
    standing = of_face(
        bidding.chances(bidding.quantity[:, None, None], believed, dice), bidding.face
    )
    height = bidding.rungs(candidates.transpose(2, 0, 1)).transpose(1, 2, 0) / 1000
    safe = legal & (chance >= habits.safe[:, None, None])

    opening = bidding.quantity == 0
    # When it opens, a CREEPING player has only its own dice to go by, so it plays as LOYAL.
    style = np.where(opening & (habits.style == Style.CREEPING), Style.LOYAL, habits.style)
    loyalty = (held * (1 + bidding.halved) + random.random(held.shape) / 2)[:, :, None] - 8 * height
    liking = np.choose(
        style.astype(int)[:, None, None], [-height, chance - height / 10, loyalty, height]
    )
    scores = np.where(safe, 100 + liking, chance)
    bluffing = random.random(len(held)) < habits.bluff
    scores[bluffing] = random.gumbel(size=(bluffing.sum(), *legal.shape[1:])) - 2 * np.arange(
        QUANTITIES
    )
    move = np.where(legal, scores, -np.inf).reshape(-1, BIDS).argmax(axis=1)

    # A player whose `doubt` is 0 calls when it has no safe raise.
    best = (chance * legal).max(axis=(1, 2))
    doubts = np.where(
        habits.doubt > 0, (standing[:, 0] < habits.doubt) | (best < 0.1), best < habits.safe
    )
    return np.where(~opening & (doubts | ~legal.any(axis=(1, 2))), LIAR, move)
