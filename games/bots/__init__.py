"""The bots. Each takes a Perspective and returns a probability for each move.

The automatic move on a timeout is one of them.
"""

from collections.abc import Callable
from enum import StrEnum

from games.rules import Perspective

from . import easy, hard, medium, timeout
from .policy import Policy, draw

__all__ = ["BOTS", "TIMEOUT", "Level", "Policy", "draw"]


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


TIMEOUT = "timeout"

BOTS: dict[str, Callable[[Perspective], Policy]] = {
    Level.EASY: easy.policy,
    Level.MEDIUM: medium.policy,
    Level.HARD: hard.policy,
    TIMEOUT: timeout.policy,
}
