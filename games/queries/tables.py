from dataclasses import dataclass, field
from datetime import datetime

from django.db import connection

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
    def turn(self) -> str:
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

    def seat_of(self, user_id: int | None) -> int | None:
        return next((p.seat for p in self.players if user_id and p.user_id == user_id), None)

    def seat_held_by(self, seat: Seat) -> int | None:
        """Where someone with a seat in the room is in this match."""
        if seat.bot:
            return next((p.seat for p in self.players if p.bot and p.name == seat.name), None)
        return self.seat_of(seat.user_id)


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


def read_table(code: str, *, lock: bool = False) -> Table:
    """Raises Room.DoesNotExist. The room is read first, so its version is never too new."""
    room = lock_room(code) if lock else Room.objects.get(code=code)
    table = Table(room, list(room.seats.select_related("user")))
    if room.private:
        table.removed = set(room.removed.values_list("pk", flat=True))
    match = room.matches.order_by("pk").last()
    if match and match.abandoned:
        table.abandoned = match
    elif match:
        table.game = read_game(match)
        if match.finished_at:
            entries = LedgerEntry.objects.filter(source=match.ledger_source)
            table.payments = list(entries.order_by("pk"))
    return table


def lock_room(code: str) -> Room:
    """From here on, the transaction raises OperationalError if it waits too long for any lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{timing.LOCK_WAIT}s'")
    # Without no_key, every row that points at the room would wait for the lock.
    return Room.objects.select_for_update(no_key=True).get(code=code)


def read_game(match: Match) -> Game:
    return Game(match, list(match.players.all()), History.replay(match))


def find_table(code: str, user_id: int | None) -> Table | None:
    """The table, unless there is none or it is someone else's singleplayer game."""
    try:
        table = read_table(code)
    except Room.DoesNotExist:
        return None
    return None if table.room.solo and not table.seat_of(user_id) else table


def read_versions(codes: list[str]) -> dict[str, int]:
    return dict(Room.objects.filter(code__in=codes).values_list("code", "version"))
