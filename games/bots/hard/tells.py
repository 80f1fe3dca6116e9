"""Tells: what the lifted cups of earlier rounds have shown about how each seat plays.

Hard and the evaluator both read them. A tally has a row of sums and a row of counts, with a column
for each tell. Tallies add up.
"""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from games.rules import MAX_SEATS, Reveal

from .rounds import Array, Bidding, held_in, of_face
from .sight import CLUES, Turn, bidding_so_far, shown_in


class Tell(IntEnum):
    # These three are how many of a face the seat held when it bid that face, against the average.
    OPENING = 0
    NEW_FACE = 1
    SAME_FACE = 2
    # These are how likely its bids were by its own dice, how many were long shots, and how many
    # were higher than they had to be.
    CAUTION = 3
    LONG_SHOTS = 4
    JUMPS = 5
    # These are how often it called a bid that its own dice made unlikely, even, or likely.
    CALLS_UNLIKELY = 6
    CALLS_EVEN = 7
    CALLS_LIKELY = 8


TALLY = (2, len(Tell))
# These tells say how well a seat's bids match its dice.
HONESTY = [Tell.OPENING, Tell.NEW_FACE, Tell.SAME_FACE, Tell.CAUTION]
UNLIKELY, LIKELY = 0.25, 0.55
# A tell is averaged as if this many moves that showed nothing had come first.
PATIENCE = 3


def tally(before: Bidding, held: Array, dice: Array, quantity: Array, face: Array) -> Array:
    """The tally of one move in each row. A quantity of 0 is a call."""

    def chance_of(quantity: Array, face: Array) -> Array:
        return of_face(before.chances(quantity[:, None, None], held, dice), face)[:, 0]

    standing, chance = chance_of(before.quantity, before.face), chance_of(quantity, face)
    each = (1 + of_face(before.doubled, face)) / 6
    support = np.tanh((of_face(held, face) - dice * each) / np.sqrt(dice * each * (1 - each)))

    bid, opening, same = quantity > 0, before.quantity == 0, face == before.face
    called = np.where(bid, -1, 1)
    shown = {
        Tell.OPENING: (support, opening),
        Tell.NEW_FACE: (support, bid & ~opening & ~same),
        Tell.SAME_FACE: (support, bid & ~opening & same),
        Tell.CAUTION: (2 * chance - 1, bid),
        Tell.LONG_SHOTS: (2 * (chance < UNLIKELY), bid),
        Tell.JUMPS: (quantity > of_face(before.least(), face), bid),
        Tell.CALLS_UNLIKELY: (called, standing < UNLIKELY),
        Tell.CALLS_EVEN: (called, (standing >= UNLIKELY) & (standing < LIKELY)),
        Tell.CALLS_LIKELY: (called, (standing >= LIKELY) & (standing < 1) & ~opening),
    }
    values, counted = np.array([shown[tell] for tell in Tell], np.float32).transpose(1, 2, 0)
    # A Palifico round forces the face, so it says little about anyone's habits.
    counted *= ~before.one_face[:, None]
    return np.stack([values * counted, counted], axis=1)


def averages(tallies: Array) -> Array:
    """Each tell's average, followed by how sure each is, from 0 to 1."""
    found: Array = tallies / (tallies[..., 1:, :] + PATIENCE)
    return found.reshape(*tallies.shape[:-2], 2 * len(Tell))


def backing(turn: Turn, tallies: Array) -> Array:
    """For each face, the other seats' bids on it, weighed by each tell of their honesty."""
    weight = averages(tallies[:, 1:])[:, :, HONESTY] * (turn.dice[:, 1:, None] / np.float32(3))
    found: Array = turn.memory[:, 1:, :, CLUES].transpose(0, 2, 1) @ weight
    return found


@lru_cache(maxsize=256)
def tallies_in(reveals: tuple[Reveal, ...]) -> Array:
    """Each seat's tally over these rounds."""
    return sum(map(tallies_of, reveals), np.zeros((MAX_SEATS, *TALLY), np.float32))


@lru_cache(maxsize=4096)
def tallies_of(reveal: Reveal) -> Array:
    """Each seat's tally in one round."""
    before = bidding_so_far(reveal.ladder, [made.bid for made in reveal.bids])
    seats = [*(made.seat for made in reveal.bids), reveal.caller]
    shown = np.array([shown_in(reveal.hands[seat]) for seat in seats])
    quantity, face = np.roll([before.quantity, before.face], -1, axis=1)
    moves = tally(before, held_in(shown, before.wild[:, None]), shown.sum(axis=1), quantity, face)
    # A move made by the clock says nothing about the player.
    moves[[*(made.auto for made in reveal.bids), reveal.auto]] = 0
    tallies = np.zeros((MAX_SEATS, *TALLY), np.float32)
    np.add.at(tallies, seats, moves)
    return tallies
