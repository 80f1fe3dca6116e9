"""A position in a puzzle, as it is stored and as it is scored. The solver sits in seat 0."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from games.evaluator import Evaluation, evaluate
from games.rules import Bid, Hand, Move, Perspective, Position, Rules

FULL_MARKS = 100
# A move that risks this much more than the best one scores nothing.
WORTHLESS = 0.45


@dataclass(frozen=True)
class Deal:
    """One Classic round, up to the solver's turn. `bots` has the level of each seat after theirs.

    It has no earlier rounds, so the evaluator knows nothing that the solver cannot see.
    """

    hands: tuple[Hand, ...]
    bots: tuple[str, ...]
    opener: int
    bids: tuple[Bid, ...]

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        bids = tuple(Bid(*bid) for bid in stored["bids"])
        return cls(
            tuple(map(tuple, stored["hands"])), tuple(stored["bots"]), stored["opener"], bids
        )

    @cached_property
    def position(self) -> Position:
        position = Position(Rules(), tuple(map(len, self.hands)), self.opener).after_roll()
        for nth, bid in enumerate(self.bids, self.opener):
            position = position.after_bid(nth % len(self.hands), bid)
        return position

    @property
    def view(self) -> Perspective:
        return Perspective(self.position, 0, self.hands[0])

    @cached_property
    def evaluation(self) -> Evaluation:
        return evaluate(self.view)

    def points(self, move: Move) -> int:
        """Score a move by the solver's view alone. Raises IllegalMove."""
        self.position.after_move(0, move, self.hands)
        return round(FULL_MARKS * max(1 - self.evaluation.cost(move) / WORTHLESS, 0))
