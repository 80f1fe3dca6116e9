from dataclasses import dataclass
from typing import Any

from accounts.models import User

from . import stars
from .catalogue import CHALLENGES, Challenge


@dataclass(frozen=True)
class Progress:
    """`best` has the stars of each challenge that has been won, by its key."""

    best: dict[str, int]

    @property
    def current(self) -> Challenge | None:
        """The first challenge that has not been won."""
        return next((each for key, each in CHALLENGES.items() if key not in self.best), None)

    @property
    def stars(self) -> int:
        return sum(self.best.values())

    @property
    def most_stars(self) -> int:
        return stars.MOST * len(CHALLENGES)

    def is_open(self, challenge: Challenge) -> bool:
        return challenge.key in self.best or challenge is self.current


def progress_of(user: User | None) -> Progress:
    return Progress(dict(user.challenge_wins.values_list("challenge", "stars")) if user else {})


def for_download(user: User) -> list[Any]:
    return list(user.challenge_wins.order_by("won_at").values("challenge", "stars", "won_at"))
