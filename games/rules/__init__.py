"""The rules of Liar's Dice: immutable values, with no clock and no dice rolling.

Everything exported here is safe to show. The one object that holds every cup is in `state`,
and must be imported from there.
"""

from .errors import Foul, IllegalMove
from .events import Event, Exit, Raise, Reveal
from .ladder import Ladder
from .moves import FACES, WILD, Bid, Call, Hand, Move
from .perspective import Perspective
from .position import Position
from .presets import MAX_SEATS, MIN_SEATS, PALIFICO_SEATS, STARTING_DICE, VERSION, Preset, Rules

__all__ = [
    "FACES",
    "MAX_SEATS",
    "MIN_SEATS",
    "PALIFICO_SEATS",
    "STARTING_DICE",
    "VERSION",
    "WILD",
    "Bid",
    "Call",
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
]
