"""Every change to a room goes the same way: lock, change, commit, and only then tell anyone."""

from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from games.errors import Refused
from games.models import Room, Seat
from games.queries.tables import read_table
from games.signals import table_changed
from games.table import Table


def lock_table(code: str) -> Table:
    try:
        return read_table(code, lock=True)
    except Room.DoesNotExist:
        raise Refused(_("There is no such room.")) from None


def require_seat(table: Table, user_id: int | None) -> Seat:
    if seat := table.seat_of(user_id):
        return seat
    raise Refused(_("You do not have a seat in this room."))


def require_no_game(table: Table) -> None:
    if table.live_game:
        raise Refused(_("The game has already started."))


def bump_version(table: Table, *room_fields: str) -> None:
    """Record a change without showing it yet."""
    table.room.version += 1
    table.room.save(update_fields=["version", "changed_at", *room_fields])


def publish(table: Table, *room_fields: str) -> None:
    """Save any of the room's fields that were changed, and show the table after the commit."""
    bump_version(table, *room_fields)
    # Robust, because the change stands even if telling people fails: heartbeats catch them up.
    transaction.on_commit(partial(table_changed.send_robust, Table, table=table))


@transaction.atomic
def republish(code: str) -> None:
    """Show a table afresh, after a change to one of its people."""
    publish(lock_table(code))
