from collections.abc import Sequence
from enum import Enum


class Foul(Enum):
    NO_ROUND = "no round is in play"
    OUT_OF_TURN = "it is another seat's turn"
    ALREADY_OUT = "that seat is no longer playing"
    NO_SUCH_FACE = "a bid needs a face from 1 to 6"
    NO_SUCH_QUANTITY = "a bid needs a quantity from 1 to the dice in play"
    OPENS_ON_WILDS = "a round cannot open on wild 1s"
    NOT_A_RAISE = "a bid must be higher than the last one"
    FACE_IS_FIXED = "the face cannot change in a Palifico round"
    NO_CALZA = "Calza is not allowed in this round"
    NO_SPOT_ON = "Spot on is not allowed in this round"
    NOTHING_TO_CALL = "there is no bid to call"


class IllegalMove(Exception):
    """A well-formed move that the rules forbid in this position."""

    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.value)
        self.foul = foul


class UnknownChoice(ValueError):
    """An option of the rules was given a value that it does not have."""

    def __init__(self, option: str, choices: Sequence[object]) -> None:
        super().__init__(f"{option} must be one of: {', '.join(map(str, choices))}")


class ClashingOptions(ValueError):
    """Options that cannot be played together were all switched on."""

    def __init__(self, options: Sequence[str]) -> None:
        super().__init__(f"{' and '.join(options)} cannot be played together")
        self.options = options
