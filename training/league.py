"""The league: simple opponents with random habits, which stand in for people and other bots."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import BIDS, LIAR, QUANTITIES, Array, Bidding, of_face
from games.bots.hard.sight import Turn


class Style(IntEnum):
    CREEPING = 0  # Makes the lowest raise that looks safe enough.
    SAFEST = 1
    LOYAL = 2  # Bids the face that it holds most of.
    BOLD = 3  # Makes the highest raise that looks safe enough.


STYLES = (0.3, 0.47, 0.16, 0.07)
_NONE = np.zeros(())


class Habits(NamedTuple):
    style: Array
    # A raise looks safe at this chance. A player calls when its outlook is below its `doubt`.
    safe: Array
    doubt: Array
    # A trusting player counts the standing bid as one more die in its own hand.
    trust: Array
    # This share of its raises are made at random.
    bluff: Array
    # This is how far it believes that the others hold the faces which they bid.
    reading: Array = _NONE
    # Its outlook is the standing bid's chance, moved this far towards that of its safest raise.
    weighing: Array = _NONE
    # A player with reach jumps when it bluffs. If it is LOYAL, it bids as high as looks safe.
    reach: Array = _NONE
    # It misjudges the chance of a raise by about this much.
    noise: Array = _NONE


def recruit(count: int, random: Generator) -> Array:
    """Draw `count` rows of Habits.

    No row plays like the timeout move, because Hard is measured against that. The timeout move
    treats a chance of exactly one half as safe.
    """

    def sometimes(share: float, low: float, high: float) -> Array:
        return random.uniform(low, high, count) * (random.random(count) < share)

    safe = 0.5 + random.choice([-1, 1], count) * random.triangular(0.04, 0.04, 0.25, count)
    habits = Habits(
        style=random.choice(len(Style), count, p=STYLES),
        safe=safe,
        doubt=random.triangular(0.08, 0.18, 0.55, count) * (random.random(count) < 0.65),
        trust=random.random(count) < 0.05,
        bluff=0.9 * sometimes(0.55, 0.2, 1) ** 4,
        reading=sometimes(0.45, 0.4, 1),
        weighing=sometimes(0.5, 0.3, 0.7),
        reach=random.random(count) < 0.4,
        noise=sometimes(0.5, 0.01, 0.08),
    )
    return np.stack(habits, axis=1, dtype=np.float32)


def choose(bidding: Bidding, turn: Turn, rows: Array, random: Generator) -> Array:
    """Choose each seat's move, as an index into the network's outputs."""
    habits, candidates, held = Habits(*rows.T), bidding.candidates(), turn.held
    legal = candidates <= bidding.total[:, None, None]
    chance = _chances(bidding, turn, habits, candidates)
    standing = of_face(
        _chances(bidding, turn, habits, bidding.quantity[:, None, None]), bidding.face
    )[:, 0]
    noisy = habits.noise > 0
    chance[noisy] += habits.noise[noisy, None, None] * random.logistic(size=chance[noisy].shape) / 2
    height = bidding.rungs(candidates.transpose(2, 0, 1)).transpose(1, 2, 0) / 1000
    safe = legal & (chance >= habits.safe[:, None, None])

    opening = bidding.quantity == 0
    # When it opens, a CREEPING player has only its own dice to go by, so it plays as LOYAL.
    style = np.where(opening & (habits.style == Style.CREEPING), Style.LOYAL, habits.style)
    loyalty = (held * (1 + bidding.halved) + random.random(held.shape) / 2)[:, :, None]
    loyalty = loyalty + np.where(habits.reach, 8, -8)[:, None, None] * height
    liking = np.choose(
        style.astype(int)[:, None, None], [-height, chance - height / 10, loyalty, height]
    )
    scores = np.where(safe, 100 + liking, chance)
    bluffing = random.random(len(held)) < habits.bluff
    average = bidding.total[:, None] * (1 + bidding.doubled) / 6
    jump = -1.5 * abs(candidates - average[:, :, None] - 0.5)
    taste = np.where(habits.reach[:, None, None], jump, -2 * np.arange(QUANTITIES))[bluffing]
    scores[bluffing] = random.gumbel(size=taste.shape) + taste
    move = np.where(legal, scores, -np.inf).reshape(-1, BIDS).argmax(axis=1)

    # A player whose `doubt` is 0 calls when it has no safe raise.
    best = (chance * legal).max(axis=(1, 2))
    outlook = standing + habits.weighing * (best - standing)
    doubts = np.where(habits.doubt > 0, (outlook < habits.doubt) | (best < 0.1), best < habits.safe)
    return np.where(~opening & (doubts | ~legal.any(axis=(1, 2))), LIAR, move)


def _chances(bidding: Bidding, turn: Turn, habits: Habits, quantities: Array) -> Array:
    """How likely each seat thinks these bids are."""
    believed, dice = turn.held + bidding.standing * (habits.trust[:, None] > 0), turn.dice[:, 0]
    plain = bidding.chances(quantities, believed, dice)
    # A reader takes one die of each other seat to show the face that the seat bid last.
    named = turn.memory[:, 1:, :, 0].sum(axis=1).astype(int)
    read = bidding.chances(quantities, believed + named, dice + named.sum(axis=1))
    found: Array = plain + habits.reading[:, None, None] * (read - plain)
    return found
