from .cups import Cup  # noqa: F401 - loaded for Django, and imported only by games.history
from .matches import Match, Move, Player, Round
from .rooms import Room, Seat

__all__ = ["Match", "Move", "Player", "Room", "Round", "Seat"]
