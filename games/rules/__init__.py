"""The rules of Liar's Dice: immutable values, with no clock and no dice rolling.

Everything exported here is safe to show. The one object that holds every cup is in `state`,
and must be imported from there.
"""

from .errors import ClashingOptions, Foul, IllegalMove, UnknownChoice
from .events import Event, Exit, Raise, Reveal
from .ladder import Ladder
from .moves import FACES, WILD, Bid, Call, Hand, Move
from .perspective import Perspective
from .position import Position
from .presets import (
    CLASHES,
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    PALIFICO_SEATS,
    STARTING_DICE,
    SWITCH,
    VERSION,
    Preset,
    Rules,
    option_meant_by,
)

__all__ = [
    "CLASHES",
    "FACES",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPTIONS",
    "PALIFICO_SEATS",
    "STARTING_DICE",
    "SWITCH",
    "VERSION",
    "WILD",
    "Bid",
    "Call",
    "ClashingOptions",
    "Event",
    "Exit",
    "Foul",
    "Hand",
    "IllegalMove",
    "Ladder",
    "Move",
    "Perspective",
    "Position",
    "Preset",
    "Raise",
    "Reveal",
    "Rules",
    "UnknownChoice",
    "option_meant_by",
]
