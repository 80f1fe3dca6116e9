"""Reads a table from the database, with or without its room's lock."""

from django.db import connection

from accounts.models import LedgerEntry
from games import timing
from games.history import History
from games.models import Match, Room
from games.table import Game, Table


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
