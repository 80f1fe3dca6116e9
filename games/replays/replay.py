"""A finished match, step by step.

It is built only from public positions, so it cannot hold the dice of a round that nobody called.
"""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby

from games.rules import Hand, Perspective, Position, Reveal, Rules
from games.scenes import Character


@dataclass(frozen=True)
class PlayedRound:
    """One round: the position after its roll, and after each move until the next roll."""

    steps: tuple[Position, ...]

    @property
    def number(self) -> int:
        return self.steps[0].round

    @property
    def reveal(self) -> Reveal | None:
        """The call that ended the round, or None if the round was cancelled or abandoned."""
        return self.steps[-1].reveal

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.reveal.hands if self.reveal else ((),) * len(self.steps[0].dice)

    def perspective(self, position: Position, seat: int | None) -> Perspective:
        held = self.hands[seat] if seat is not None and position.rolled else ()
        return Perspective(position, seat, held)


@dataclass(frozen=True)
class Replay:
    """Every position of a finished match. Steps count from 1, and match `Position.turn`."""

    code: str
    players: tuple[Character, ...]
    steps: tuple[Position, ...]
    finished_at: datetime
    public: bool = False
    aborted: bool = False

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
