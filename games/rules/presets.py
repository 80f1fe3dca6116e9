from dataclasses import dataclass
from enum import StrEnum


class Preset(StrEnum):
    CLASSIC = "classic"
    BEGINNER = "beginner"


@dataclass(frozen=True)
class Rules:
    """What is agreed before a match, and never changes during it."""

    preset: Preset = Preset.CLASSIC

    @property
    def wild(self) -> bool:
        return self.preset is Preset.CLASSIC
