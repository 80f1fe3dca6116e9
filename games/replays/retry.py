"""Plays a round again from one of its moves, with the same dice. Nothing is stored.

Only a round whose cups were lifted can be retried, so it shows no dice that the replay does not.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from games.bots import BOTS, Level, draw
from games.evaluator import evaluate
from games.evaluator.grading import Decision, decisions
from games.rules import Move, Perspective, Position

from .replay import Replay


@dataclass(frozen=True)
class Retry:
    """A retry so far. `original` is the move that was really made, and `tried` those made since."""

    replay: Replay
    original: Decision
    position: Position
    tried: tuple[Decision, ...] = ()

    @classmethod
    def at(cls, replay: Replay, step: int) -> Self | None:
        """Start from just before this step, or return None if it is not a move to retry."""
        if not 1 <= step <= len(replay.steps):
            return None
        made = decisions(replay.round_of(replay.step(step)).steps)
        return next(
            (cls(replay, each, each.view.position) for each in made if each.turn == step), None
        )

    @property
    def view(self) -> Perspective:
        return self.replay.round_of(self.position).perspective(self.position, self.original.seat)

    def after(self, move: Move) -> Self:
        """Make a move, and let bots answer until it is this seat's turn. Raises IllegalMove.

        A person's seat is played by Hard. The bots are seeded, so a reload changes nothing.
        """
        played = self.replay.round_of(self.position)
        position = self.position.after_move(self.original.seat, move, played.hands)
        while (seat := position.to_move) is not None and seat != self.original.seat:
            policy = BOTS[self.replay.players[seat].bot or Level.HARD]
            random = Random(f"{self.replay.code} {position.turn}")
            reply = draw(policy(played.perspective(position, seat)), random)
            position = position.after_move(seat, reply, played.hands)
        tried = Decision(evaluate(self.view), move)
        return replace(self, position=position, tried=(*self.tried, tried))
