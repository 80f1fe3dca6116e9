"""A room and its latest match, held in memory. `queries.tables` reads one."""

from collections import Counter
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
        """What a move must quote: the match and the turn, as turns start again in a rematch."""
        return f"{self.match.pk}.{self.match.turn}"

    @property
    def people(self) -> list[int]:
        """The seat numbers of the players who are not bots."""
        return [player.seat for player in self.players if not player.bot]

    @property
    def user_ids(self) -> dict[int, int]:
        """The id of each player who still has an account, by seat number."""
        return {player.seat: player.user_id for player in self.players if player.user_id}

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
        """Return the seat number in this match of whoever holds this seat in the room."""
        return next((p.seat for p in self.players if p.room_seat_id == seat.pk), None)


@dataclass
class Table:
    """A room with its latest game, as of one version. An abandoned game leaves it with none.

    The live layer shares a table between its watchers, so a step is decided on a copy.
    """

    room: Room
    seats: list[Seat]
    game: Game | None = None
    abandoned: Match | None = None
    removed: set[int] = field(default_factory=set)
    payments: list[LedgerEntry] = field(default_factory=list)
    # The rest are only for showing, so a table that was read under its lock does not have them.
    times_ahead: Counter[tuple[int, int]] = field(default_factory=Counter)
    asking: bool = False
    invited: str = ""

    @property
    def people(self) -> list[Seat]:
        """The seats that people hold, with whoever has sat longest first."""
        return [seat for seat in self.seats if seat.user_id]

    @property
    def host(self) -> Seat | None:
        """The host's seat. A host who runs the room from the big screen has none."""
        seated = self.room.traits.hosted and not self.room.screen_host_id
        return self.people[0] if seated and self.people else None

    @property
    def finished(self) -> bool:
        """Whether the room is over. It lasts for as long as it has a host, or anyone seated."""
        return not (self.people or self.room.gathering or self.room.screen_host_id)

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.position.over else None

    @property
    def due_at(self) -> datetime | None:
        return self.game.match.due_at if self.game else self.room.due_at

    @property
    def ready(self) -> list[Seat]:
        """The seats that would play a rematch now."""
        return [seat for seat in self.seats if seat.ready]

    def may_leave_out_the_rest(self, seat: Seat) -> bool:
        """Whether this seat may start a rematch now: the host may, and so may a majority."""
        eager = sum(each.wants_rematch for each in self.people)
        others = sum(each.connected and not each.wants_rematch for each in self.people)
        enough = seat.wants_rematch and len(self.ready) >= MIN_SEATS
        return enough and (seat == self.host or eager > others)

    def is_hosted_by(self, user_id: int | None) -> bool:
        host_id = self.host.user_id if self.host else self.room.screen_host_id
        return user_id is not None and user_id == host_id

    def has_member(self, user_id: int | None) -> bool:
        """Whether this user sits here, or hosts with no seat."""
        return self.seat_of(user_id) is not None or self.is_hosted_by(user_id)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if user_id and seat.user_id == user_id), None)
