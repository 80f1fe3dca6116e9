"""The locked path: lock the room, change it, commit, and only then tell anyone."""

from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from games.errors import Refused
from games.models import Room, Seat
from games.queries.tables import read_table
from games.signals import room_changed
from games.table import Game, Table


def lock_table(code: str) -> Table:
    try:
        return read_table(code, lock=True)
    except Room.DoesNotExist:
        raise Refused(_("There is no such room.")) from None


def require_seat(table: Table, user_id: int | None) -> Seat:
    if seat := table.seat_of(user_id):
        return seat
    raise Refused(_("You do not have a seat in this room."))


def require_game(table: Table) -> Game:
    if game := table.live_game:
        return game
    raise Refused(_("This game is over.") if table.game else _("The game has not started."))


def require_no_game(table: Table) -> None:
    if table.live_game:
        raise Refused(_("The game has already started."))


def publish(room: Room, *fields: str) -> None:
    """Save these fields with a new version. After the commit, watchers read the table afresh."""
    room.version = F("version") + 1
    room.save(update_fields=["version", "changed_at", *fields])
    room.refresh_from_db(fields=["version"])
    transaction.on_commit(partial(room_changed.send_robust, Room, room=room, table=None))
