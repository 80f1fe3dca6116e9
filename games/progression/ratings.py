"""The skill rating: openskill's Plackett-Luce model, on a scale that starts at 1000."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

START = 1000
POINTS = 40

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The rating shown.

        It is a low estimate, so that a few lucky games do not top the board.
        """
        return START + round(POINTS * _MODEL.rating(self.mu, self.sigma).ordinal())


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for (player,) in rated]
