"""A finished match, step by step.

It is made of positions alone, so it has no place for the dice of a round that nobody called.
"""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby

from games.rules import Hand, Perspective, Position, Reveal, Rules
from games.scenes import Character


@dataclass(frozen=True)
class PlayedRound:
    """The position after the roll, and after each move until the next roll."""

    steps: tuple[Position, ...]

    @property
    def number(self) -> int:
        return self.steps[0].round

    @property
    def reveal(self) -> Reveal | None:
        """None if the round was cancelled, or the match was abandoned during it."""
        return self.steps[-1].reveal

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.reveal.hands if self.reveal else ((),) * len(self.steps[0].dice)

    def perspective(self, position: Position, seat: int | None) -> Perspective:
        held = self.hands[seat] if seat is not None and position.rolled else ()
        return Perspective(position, seat, held)


@dataclass(frozen=True)
class Replay:
    """A step's number is its position's turn, so they count from 1."""

    code: str
    players: tuple[Character, ...]
    steps: tuple[Position, ...]
    finished_at: datetime
    public: bool = False

    @property
    def end(self) -> Position:
        return self.steps[-1]

    @property
    def rules(self) -> Rules:
        return self.end.rules

    @cached_property
    def rounds(self) -> list[PlayedRound]:
        by_round = groupby(self.steps, key=lambda position: position.round)
        return [PlayedRound(tuple(steps)) for _number, steps in by_round]

    def step(self, number: int) -> Position:
        return self.steps[number - 1]

    def round_of(self, position: Position) -> PlayedRound:
        return self.rounds[position.round - 1]
