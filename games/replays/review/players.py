"""Measures each player's accuracy and luck.

Luck is read from the rolls alone. Counting calls won against the odds would make good bluffers look
lucky.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import sqrt
from statistics import fmean, pvariance

from games.evaluator import grading
from games.evaluator.grading import Decision, Mark
from games.replays.replay import Replay
from games.rules import FACES, Hand, Ladder


@dataclass(frozen=True)
class Form:
    """One player's moves and hands over a match.

    `moves` leaves out automatic ones. Each hand is paired with whether 1s were wild at its roll.
    """

    seat: int
    moves: list[Decision]
    hands: list[tuple[Hand, bool]]

    @cached_property
    def accuracy(self) -> float | None:
        return grading.accuracy(self.moves, self.seat)

    @cached_property
    def marks(self) -> Counter[Mark | None]:
        return Counter(each.mark for each in self.moves)

    @property
    def sound_moves(self) -> int:
        return sum(not each.costly for each in self.moves)

    @property
    def matching(self) -> int:
        """The sum, over this player's hands, of the most dice that count as one face."""
        return sum(_best_set(*each) for each in self.hands)

    @property
    def usual(self) -> float:
        return sum(_usual(len(hand), wild)[0] for hand, wild in self.hands)

    @property
    def luck(self) -> float:
        """How far the hands were above the usual, in standard deviations."""
        spread = sqrt(sum(_usual(len(hand), wild)[1] for hand, wild in self.hands))
        return (self.matching - self.usual) / spread if spread else 0


def forms(replay: Replay) -> list[Form]:
    made = [each for each in grading.decisions(replay.steps) if not each.auto]
    reveals = replay.end.reveals
    return [
        Form(
            seat,
            [each for each in made if each.seat == seat],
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
