"""Points and places. It is plain Python, and docs/tournaments.md explains it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.rules import Position

# This divides evenly among the opponents at a table of any size.
WIN = 60
PODIUM = 3


class Score(NamedTuple):
    """What ranks a person. Each field decides only between those who are level on all before it."""

    # These are the points won in the final, or -1 for someone who did not play it.
    final: int = -1
    points: int = 0
    wins: int = 0
    dice_kept: int = 0


def points_at(position: Position) -> list[int]:
    """Each seat's points: the share of its opponents that it beat, out of WIN.

    If the game was stopped, those who were still in are placed by their dice, and a tie counts as
    half of a win over each other.
    """
    results = [dice or -position.places[seat] for seat, dice in enumerate(position.dice)]
    beaten = [
        sum(other < mine for other in results) + (results.count(mine) - 1) / 2 for mine in results
    ]
    return [ceil(WIN * each / (len(results) - 1)) for each in beaten]


def places_of(scores: Sequence[Score]) -> dict[Score, int]:
    """The place that each score earns. Equal scores share the better place."""
    places: dict[Score, int] = {}
    for place, score in enumerate(sorted(scores, reverse=True), 1):
        places.setdefault(score, place)
    return places
