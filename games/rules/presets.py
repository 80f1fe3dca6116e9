from dataclasses import dataclass
from enum import StrEnum

# Each match stores this. Raise it when a change would make stored moves play out differently, and
# go on playing matches of earlier versions as they were.
VERSION = 1

MIN_SEATS = 2
MAX_SEATS = 6
STARTING_DICE = 5
PALIFICO_SEATS = 3


class Preset(StrEnum):
    CLASSIC = "classic"
    BEGINNER = "beginner"


@dataclass(frozen=True)
class Rules:
    """The rules chosen before a match. They never change during it."""

    preset: Preset = Preset.CLASSIC
    palifico: bool = False
    calza: bool = False

    @property
    def wild(self) -> bool:
        return self.preset is Preset.CLASSIC
