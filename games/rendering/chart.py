"""The profile's line chart of XP, drawn in a 100 by 100 box that the page stretches."""

from dataclasses import dataclass

from accounts.levels import Level, xp_for

MOST_LINES = 4


@dataclass(frozen=True)
class Chart:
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
