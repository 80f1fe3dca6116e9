from dataclasses import dataclass, field

from accounts.models import LedgerEntry
from games import rewards
from games.history import History
from games.models import Match, Player, Room, Seat
from games.rules import Position, Preset
from games.scenes import Character, Scene, Sitter, Viewer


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
    def on_the_clock(self) -> bool:
        return self.match.turn_seconds is not None and self.position.to_move in self.people

    def seat_of(self, user_id: int | None) -> int | None:
        return next((p.seat for p in self.players if user_id and p.user_id == user_id), None)


@dataclass
class Table:
    """A room with its latest game, as of one version.

    An action changes its own copy under the room's lock. Once published, a table is only read.
    """

    room: Room
    seats: list[Seat]
    game: Game | None = None
    payments: list[LedgerEntry] = field(default_factory=list)

    @property
    def people(self) -> list[Seat]:
        """Longest seated first, so the host leads."""
        return [seat for seat in self.seats if seat.user_id]

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.position.over else None

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.user_id == user_id), None)

    def admits(self, user_id: int | None) -> bool:
        """Anyone with the address may watch an online room. A singleplayer one is private."""
        return not self.room.solo or self.seat_of(user_id) is not None

    def scene(self) -> Scene:
        room, game = self.room, self.game
        return Scene(
            code=room.code,
            version=room.version,
            solo=room.solo,
            preset=Preset(game.match.preset if game else room.preset),
            turn_seconds=game.match.turn_seconds if game else room.turn_seconds,
            fast=room.fast,
            coach=room.coach,
            sitters=tuple(
                Sitter(Character(user.name, user.portrait), user.is_guest, seat.wants_rematch)
                for seat in self.seats
                if (user := seat.user)
            ),
            players=tuple(Character(p.name, p.portrait, p.bot) for p in game.players)
            if game
            else (),
            position=game.position if game else None,
            turn=game.turn if game else "",
            deadline=game.match.due_at if game and game.on_the_clock else None,
            awaiting_payment=bool(game and game.match.awaiting_payment),
        )

    def viewer(self, user_id: int | None) -> Viewer:
        """The one gate between a person and a hand."""
        place = self.seat_of(user_id)
        sitter = self.people.index(place) if place else None
        if self.game is None:
            return Viewer(sitter)
        game, seat = self.game, self.game.seat_of(user_id)
        perspective = game.history.perspective(seat)
        if seat is None or not game.position.over:
            return Viewer(sitter, perspective)
        paid = (entry for entry in self.payments if entry.user_id == user_id)
        return Viewer(
            sitter,
            perspective,
            rewards=tuple(rewards.Reward(entry.reason, entry.xp, entry.gems) for entry in paid),
            unpaid=rewards.why_unpaid(game.position, seat, game.people),
        )


def read_table(code: str, *, lock: bool = False) -> Table:
    """Raises Room.DoesNotExist. The room is read first, so its version is never too new."""
    room = (Room.objects.select_for_update() if lock else Room.objects).get(code=code)
    table = Table(room, list(room.seats.select_related("user")))
    if match := room.matches.order_by("pk").last():
        table.game = read_game(match)
        if match.finished_at:
            entries = LedgerEntry.objects.filter(source=match.ledger_source)
            table.payments = list(entries.order_by("pk"))
    return table


def read_game(match: Match) -> Game:
    return Game(match, list(match.players.all()), History.replay(match))


def find_table(code: str, user_id: int | None) -> Table | None:
    """The table, if there is one that this user may see."""
    try:
        table = read_table(code)
    except Room.DoesNotExist:
        return None
    return table if table.admits(user_id) else None


def read_versions(codes: list[str]) -> dict[str, int]:
    return dict(Room.objects.filter(code__in=codes).values_list("code", "version"))
