"""Reads a table from the database, with or without its room's lock."""

from django.db import connection

from accounts.models import LedgerEntry
from games import timing
from games.history import History
from games.models import Match, Room, Seat
from games.table import Game, Table

from . import invitations, rivals, standby


def read_table(code: str, *, lock: bool = False) -> Table:
    """Read a room with its seats and its latest match. Raises Room.DoesNotExist.

    Without the lock, rows can be newer than the version, which is read first, but never older.
    """
    room = lock_room(code) if lock else Room.objects.get(code=code)
    table = Table(room, read_seats(room))
    if room.traits.hosted:
        table.removed = set(room.removed.values_list("pk", flat=True))
    match = room.matches.order_by("pk").last()
    if match and match.abandoned:
        table.abandoned = match
    elif match:
        table.game = read_game(match)
        if match.finished_at:
            entries = LedgerEntry.objects.filter(source=match.ledger_source)
            table.payments = list(entries.order_by("pk"))
    if not lock:
        _read_company(table)
    return table


def _read_company(table: Table) -> None:
    """Add what a table shows of people between games: who may be coming, and past results."""
    game, room = table.game, table.room
    if room.gathering:
        table.asking = len(table.people) == 1 and standby.others(table.people[0].user).exists()
    elif game is None and room.traits.hosted:
        table.invited = invitations.invited_to(room)
    elif game and game.position.over and len(game.user_ids) > 1:
        table.times_ahead = rivals.times_ahead(game.user_ids.values(), game.user_ids.values())


def lock_room(code: str) -> Room:
    limit_lock_waits()
    # Without no_key, every row that points at the room would wait for the lock.
    return Room.objects.select_for_update(no_key=True).get(code=code)


def limit_lock_waits() -> None:
    """Make the rest of this transaction raise OperationalError if it waits long for a lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{timing.LOCK_WAIT}s'")


def read_seats(room: Room) -> list[Seat]:
    return list(room.seats.select_related("user"))


def read_game(match: Match) -> Game:
    return Game(match, list(match.players.all()), History.replay(match))


def find_table(code: str, user_id: int | None) -> Table | None:
    """Read the table, unless there is none or it is someone else's singleplayer game."""
    try:
        table = read_table(code)
    except Room.DoesNotExist:
        return None
    return table if table.room.traits.online or table.seat_of(user_id) else None


def read_versions(codes: list[str]) -> dict[str, int]:
    return dict(Room.objects.filter(code__in=codes).values_list("code", "version"))
