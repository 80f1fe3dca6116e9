from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from .errors import ClashingOptions, UnknownChoice
from .ladder import Ladder
from .moves import Call

# Each match stores this. Raise it when a change would make stored moves play out differently, and
# go on playing matches of earlier versions as they were.
VERSION = 1

MIN_SEATS = 2
MAX_SEATS = 6
# This is both the usual number and the most.
STARTING_DICE = 5
PALIFICO_SEATS = 3


class Preset(StrEnum):
    CLASSIC = "classic"
    BEGINNER = "beginner"
    BAR = "bar"


# Presets differ only in what their ladders do with 1s.
ONES = {
    Preset.CLASSIC: {"wild": True},
    Preset.BEGINNER: {"wild": False},
    Preset.BAR: {"wild": True, "ones_high": True, "wild_until_bid": True},
}


@dataclass(frozen=True)
class Rules:
    """The rules chosen before a match. They never change during it.

    Each field is an option. A choice that is not in OPTIONS raises UnknownChoice, and a pair in
    CLASHES raises ClashingOptions.
    """

    preset: Preset = Preset.CLASSIC
    palifico: bool = False
    calza: bool = False
    spot_on: bool = False
    starting_dice: int = STARTING_DICE

    def __post_init__(self) -> None:
        for option, choices in OPTIONS.items():
            given = getattr(self, option)
            value = bool(given) if choices == SWITCH else given
            if value not in choices:
                raise UnknownChoice(option, choices)
            # Keep the listed choice itself, so that "bar" becomes Preset.BAR.
            object.__setattr__(self, option, choices[choices.index(value)])
        for options in CLASHES:
            if all(getattr(self, option) for option in options):
                raise ClashingOptions(options)

    @property
    def wild(self) -> bool:
        """Whether 1s are wild when an ordinary round begins."""
        return ONES[self.preset]["wild"]

    @property
    def exact_call(self) -> Call | None:
        """The call that claims a bid to be exactly right, if this game has one."""
        return Call.CALZA if self.calza else Call.SPOT_ON if self.spot_on else None

    @property
    def unusual(self) -> dict[str, Any]:
        """The options that differ from their defaults, with their values."""
        chosen = ((option, getattr(self, option.name)) for option in fields(self))
        return {option.name: value for option, value in chosen if value != option.default}

    def ladder(self, dice: int, palifico: bool = False) -> Ladder:
        """The ladder that a round with this many dice begins with."""
        special = {"wild": False, "wild_until_bid": False, "one_face": True} if palifico else {}
        return Ladder(dice, **ONES[self.preset] | special)


SWITCH = (True, False)
# The forms, the embeds, the engine and the arena all offer whatever is listed here.
OPTIONS: dict[str, Sequence[Any]] = {
    "preset": tuple(Preset),
    "starting_dice": range(2, STARTING_DICE + 1),
    "palifico": SWITCH,
    "calza": SWITCH,
    "spot_on": SWITCH,
}
CLASHES = [("calza", "spot_on")]


def option_meant_by(name: str) -> str | None:
    """The option with this name in any case or spacing, as in "spotOn" or "spot-on"."""
    letters = "".join(filter(str.isalpha, name.lower()))
    return next((option for option in OPTIONS if option.replace("_", "") == letters), None)
