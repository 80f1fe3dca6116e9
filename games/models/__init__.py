"""Rooms, matches and careers as they are stored. Database constraints hold their invariants."""

from .careers import Achievement, Career
from .cups import Cup  # noqa: F401 - loaded for Django, and imported only by games.history
from .invitations import Invitation
from .matches import Match, Move, Player, Round
from .presence import Presence
from .rooms import QuickPlayLock, Room, Seat
from .standby import Standby
from .uptime import Uptime

__all__ = [
    "Achievement",
    "Career",
    "Invitation",
    "Match",
    "Move",
    "Player",
    "Presence",
    "QuickPlayLock",
    "Room",
    "Round",
    "Seat",
    "Standby",
    "Uptime",
]
