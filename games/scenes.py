"""What the templates are given. Nothing here leads back to a database row or a hidden cup."""

from dataclasses import dataclass
from datetime import datetime

from games.rewards import Reward, Unpaid
from games.rules import Perspective, Position, Preset


@dataclass(frozen=True)
class Character:
    name: str
    portrait: str
    bot: str = ""


@dataclass(frozen=True)
class Sitter:
    """A person with a seat in the room, whether or not they are in its match."""

    character: Character
    guest: bool
    wants_rematch: bool


@dataclass(frozen=True)
class Scene:
    """The room as everyone sees it. Before its first match it has no position."""

    code: str
    version: int
    solo: bool
    preset: Preset
    turn_seconds: float | None
    fast: bool = False
    coach: bool = False
    sitters: tuple[Sitter, ...] = ()
    players: tuple[Character, ...] = ()
    position: Position | None = None
    turn: str = ""
    deadline: datetime | None = None
    awaiting_payment: bool = False


@dataclass(frozen=True)
class Viewer:
    """What one viewer has on top of the scene."""

    sitter: int | None = None
    perspective: Perspective | None = None
    rewards: tuple[Reward, ...] = ()
    unpaid: Unpaid | None = None
