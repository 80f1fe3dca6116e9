"""The profile's charts, each drawn in a 100 by 100 box that the page stretches."""

from dataclasses import dataclass
from statistics import fmean

from accounts.levels import Level, xp_for
from games.models import Player

MOST_LINES = 4
# One game's accuracy is noisy, so the line is an average of up to this many.
AVERAGED = 5


@dataclass(frozen=True)
class Chart:
    """Total XP, game by game."""

    totals: list[int]

    @property
    def games(self) -> int:
        return len(self.totals) - 1

    @property
    def points(self) -> str:
        return " ".join(
            f"{100 * game / self.games:.1f},{self._y(xp)}" for game, xp in enumerate(self.totals)
        )

    @property
    def levels(self) -> list[tuple[int, str]]:
        """The gridlines, each as a level number and its y coordinate."""
        lowest, highest = self._span
        step = -(-(highest - lowest) // MOST_LINES)
        return [(number, self._y(xp_for(number))) for number in range(highest, lowest, -step)]

    @property
    def _span(self) -> tuple[int, int]:
        return Level(max(min(self.totals), 0)).number, Level(max(self.totals)).number + 1

    def _y(self, xp: int) -> str:
        floor, ceiling = map(xp_for, self._span)
        return f"{100 - 100 * (xp - floor) / (ceiling - floor):.1f}"


@dataclass(frozen=True)
class AccuracyChart:
    """A dot for each game's accuracy, oldest first, and a line for the running average."""

    players: list[Player]

    @property
    def dots(self) -> list[tuple[str, str]]:
        return [self._place(game, each) for game, each in enumerate(self._accuracies)]

    @property
    def points(self) -> str:
        return " ".join(",".join(self._place(*each)) for each in enumerate(self._averages))

    @property
    def averaged(self) -> int:
        return min(len(self.players), AVERAGED)

    @property
    def lately(self) -> float:
        return round(self._averages[-1], 1)

    @property
    def _accuracies(self) -> list[float]:
        return [player.accuracy or 0 for player in self.players]

    @property
    def _averages(self) -> list[float]:
        every = self._accuracies
        return [fmean(every[: game + 1][-AVERAGED:]) for game in range(len(every))]

    def _place(self, game: int, accuracy: float) -> tuple[str, str]:
        return f"{100 * (game + 1) / (len(self.players) + 0.5):.1f}", f"{100 - accuracy:.1f}"
