"""Measures each player's luck and judgement.

Luck is read from the rolls alone. Counting calls won against the odds would make good bluffers look
lucky.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import sqrt
from statistics import fmean, pvariance

from games.replays.replay import Replay
from games.rules import FACES, Hand, Ladder

from . import moves
from .moves import Mark, Note


@dataclass(frozen=True)
class Form:
    """One player's moves and hands over a match.

    `notes` leaves out automatic moves. Each hand is paired with whether 1s were wild at its roll.
    """

    seat: int
    notes: list[Note]
    hands: list[tuple[Hand, bool]]

    @property
    def moves(self) -> int:
        return len(self.notes)

    @cached_property
    def marks(self) -> Counter[Mark | None]:
        return Counter(note.mark for note in self.notes)

    @property
    def mistakes(self) -> list[Note]:
        return [note for note in self.notes if note.mark in (Mark.BLUNDER, Mark.RISKY_CALL)]

    @property
    def sound_moves(self) -> int:
        return self.moves - len(self.mistakes)

    @property
    def best_set(self) -> float:
        """The mean, over this player's hands, of the most dice that count as one face."""
        return fmean(_best_set(*each) for each in self.hands)

    @property
    def usual_set(self) -> float:
        return fmean(_usual(len(hand), wild)[0] for hand, wild in self.hands)

    @property
    def luck(self) -> float:
        """How far the hands were above the usual, in standard deviations."""
        spread = sqrt(sum(_usual(len(hand), wild)[1] for hand, wild in self.hands))
        return (self.best_set - self.usual_set) * len(self.hands) / spread if spread else 0


def forms(replay: Replay) -> list[Form]:
    notes = [note for played in replay.rounds for note in moves.notes(played) if not note.auto]
    reveals = replay.end.reveals
    return [
        Form(
            seat,
            [note for note in notes if note.seat == seat],
            [
                (each.hands[seat], each.ladder.at_the_roll.wild)
                for each in reveals
                if each.hands[seat]
            ],
        )
        for seat in range(len(replay.players))
    ]


@cache
def _best_set(hand: Hand, wild: bool) -> int:
    """The most dice in a hand that count as one face."""
    ladder = Ladder(len(hand), wild)
    return max(ladder.count(hand, face) for face in FACES)


@cache
def _usual(dice: int, wild: bool) -> tuple[float, float]:
    """The mean and the variance of the best set."""
    sets = [_best_set(tuple(sorted(roll)), wild) for roll in product(FACES, repeat=dice)]
    return fmean(sets), pvariance(sets)
