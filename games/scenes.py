"""What the templates are given. Nothing here leads back to a database row or a hidden cup."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from math import ceil
from typing import NamedTuple

from games.kinds import Traits
from games.progression.rewards import Reward, Unpaid
from games.rules import MAX_SEATS, Perspective, Position, Rules
from games.scenarios import Scenario


class Character(NamedTuple):
    name: str
    portrait: str
    bot: str = ""
    dice: str = "ivory"
    cup: str = "leather"
    # This says that their leave was a moderator's doing. It never says which sanction that was.
    removed: bool = False


class SeatView(NamedTuple):
    """A person or a bot with a seat in the room. `number` is their seat in its match, if any."""

    id: int
    character: Character
    number: int | None = None
    guest: bool = False
    host: bool = False
    connected: bool = True
    wants_rematch: bool = False
    ready: bool = False
    may_start: bool = False
    wins: int = 0
    # These two are set only while the emote is showing.
    emote: str = ""
    emoted_at: datetime | None = None
    # This is set only during matchmaking.
    ms_waited: int = 0


class RoomView(NamedTuple):
    """The room itself. Its rules are those of the next match."""

    code: str = ""
    traits: Traits = Traits()
    rules: Rules = Rules()
    turn_seconds: float | None = None
    embedded: bool = False
    fast: bool = False
    coach: bool = False
    locked: bool = False
    closed: bool = False
    watchable: bool = True
    watchers: int = 0
    matchmaking: str = ""
    scenario: Scenario | None = None
    # This is set in matchmaking, while someone on standby is being asked to come.
    asking: bool = False
    # This is the name of whoever has been invited to a lobby, and has yet to sit down.
    invited: str = ""
    # These say that the host runs the room from the big screen, and that it has been closed.
    screen_host: bool = False
    screen_host_gone: bool = False


class Clock(NamedTuple):
    """A countdown. It has the time left and no deadline, because a phone's clock may be wrong."""

    ms_left: int
    seconds: float

    @property
    def seconds_left(self) -> int:
        """The whole seconds to show. They stand still during the roll, which is extra time."""
        return ceil(min(self.ms_left / 1000, self.seconds))


@dataclass(frozen=True)
class Roster:
    """The room and who is in it. An ordinary move changes none of this."""

    room: RoomView
    seats: tuple[SeatView, ...] = ()
    started: bool = False
    in_play: bool = False
    paused: bool = False
    away: frozenset[int] = frozenset()

    @property
    def full(self) -> bool:
        return len(self.seats) >= MAX_SEATS

    @property
    def host(self) -> SeatView | None:
        return next((seat for seat in self.seats if seat.host), None)

    @property
    def host_gone(self) -> bool:
        return not self.host.connected if self.host else self.room.screen_host_gone

    def seat_at(self, number: int) -> SeatView | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def seat_of(self, viewer: "Viewer") -> SeatView | None:
        return next((seat for seat in self.seats if seat.id == viewer.seat_id), None)


@dataclass(frozen=True)
class Scene(Roster):
    """The room as everyone sees it. In the lobby it has no position."""

    version: int = 0
    players: tuple[Character, ...] = ()
    position: Position | None = None
    turn_token: str = ""
    turn_seconds: float | None = None
    clock: Clock | None = None
    abandoned: bool = False
    aborted: bool = False
    awaiting_payment: bool = False

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.room, self.seats, self.started, self.in_play, self.paused, self.away)


class Rivalry(NamedTuple):
    """How often the viewer has finished ahead of the person with this name, and behind them."""

    name: str
    ahead: int
    behind: int


class AccessDenied(StrEnum):
    """Why someone is shown nothing of a room."""

    FINISHED = "finished"
    REMOVED = "removed"
    NO_WATCHING = "no-watching"


class Viewer(NamedTuple):
    """What one viewer is shown on top of the scene, including their own dice."""

    seat_id: int | None = None
    perspective: Perspective | None = None
    rewards: tuple[Reward, ...] = ()
    unpaid: Unpaid | None = None
    xp_after: int | None = None
    rating_change: int | None = None
    replay: str = ""
    rivalries: tuple[Rivalry, ...] = ()
    denied: AccessDenied | None = None
    # This is a name that was refused, which its field shows again.
    typed_name: str = ""
    # The big screen shows no hand, whoever opens it. `hosting` says that the host did.
    on_big_screen: bool = False
    hosting: bool = False
