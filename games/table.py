"""A room and its latest match, held in memory. `queries.tables` reads one."""

from dataclasses import dataclass, field
from datetime import datetime

from accounts.models import LedgerEntry
from games import timing
from games.history import History
from games.models import Match, Player, Room, Seat
from games.rules import MIN_SEATS, Position


@dataclass
class Game:
    """A match with its players and all that has happened in it."""

    match: Match
    players: list[Player]
    history: History

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def turn_token(self) -> str:
        """What a move must quote. It names the match too, as turns count afresh in a rematch."""
        return f"{self.match.pk}.{self.match.turn}"

    @property
    def people(self) -> list[int]:
        return [player.seat for player in self.players if not player.bot]

    @property
    def turn_seconds(self) -> float | None:
        """How long the person to move is given, or None if no clock is running."""
        seat, seconds = self.position.to_move, self.match.turn_seconds
        if seat is None or seconds is None or self.players[seat].bot or self.match.paused:
            return None
        return min(seconds, timing.AWAY_TURN) if self.players[seat].away_since else seconds

    def seat_number_of(self, user_id: int | None) -> int | None:
        return next((p.seat for p in self.players if user_id and p.user_id == user_id), None)

    def seat_held_by(self, seat: Seat) -> int | None:
        """Where someone with a seat in the room is in this match."""
        if seat.bot:
            return next((p.seat for p in self.players if p.bot and p.name == seat.name), None)
        return self.seat_number_of(seat.user_id)


@dataclass
class Table:
    """A room with its latest game, as of one version. An abandoned game leaves it with none.

    An action changes its own copy under the room's lock. Once published, a table is only read.
    """

    room: Room
    seats: list[Seat]
    game: Game | None = None
    abandoned: Match | None = None
    removed: set[int] = field(default_factory=set)
    payments: list[LedgerEntry] = field(default_factory=list)

    @property
    def people(self) -> list[Seat]:
        """Longest seated first."""
        return [seat for seat in self.seats if seat.user_id]

    @property
    def host(self) -> Seat | None:
        return self.people[0] if self.room.private and self.people else None

    @property
    def finished(self) -> bool:
        """A room lasts for as long as anyone keeps a seat in it."""
        return not self.people and not self.room.gathering

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.position.over else None

    @property
    def due_at(self) -> datetime | None:
        return self.game.match.due_at if self.game else self.room.due_at

    @property
    def ready(self) -> list[Seat]:
        """Those who would play a rematch now."""
        return [seat for seat in self.seats if seat.ready]

    def may_leave_out_the_rest(self, seat: Seat) -> bool:
        """The host may, and so may a majority of the people who are there."""
        eager = sum(each.wants_rematch for each in self.people)
        others = sum(each.connected and not each.wants_rematch for each in self.people)
        enough = seat.wants_rematch and len(self.ready) >= MIN_SEATS
        return enough and (seat == self.host or eager > others)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if user_id and seat.user_id == user_id), None)
