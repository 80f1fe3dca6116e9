"""A Quick Play table before it starts. Callers hold the room's lock."""

from datetime import timedelta

from django.utils import timezone

from games import timing
from games.models import Room
from games.rules import MAX_SEATS, MIN_SEATS
from games.table import Table

from . import matches


def update_countdown(table: Table) -> None:
    """Set the wait that fits the number of people who are there."""
    room, present = table.room, sum(seat.connected for seat in table.seats)
    starting = room.gathering == Room.Gathering.STARTING
    if present >= MIN_SEATS:
        if not starting:
            _set(room, Room.Gathering.STARTING, timing.QUICK_PLAY_COUNTDOWN)
    elif not present:
        _set(room, Room.Gathering.ALONE)
    elif starting or (room.gathering == Room.Gathering.ALONE and room.due_at is None):
        _set(room, Room.Gathering.ALONE, timing.QUICK_PLAY_ALONE)


def step(table: Table) -> None:
    """The wait is over: start, or offer bots."""
    drop_the_absent(table)
    room = table.room
    if room.due_at is None or room.due_at > timezone.now():
        return
    if room.gathering == Room.Gathering.STARTING:
        _start(table)
    else:
        _set(room, Room.Gathering.BOTS_OFFERED)


def drop_the_absent(table: Table) -> None:
    """Asks the leases themselves, because the seats hear of a closed page a moment later."""
    open_pages = table.room.presences.filter(expires_at__gt=timezone.now())
    table.room.seats.exclude(user__in=open_pages.exclude(user=None).values("user")).delete()
    table.room.seats.update(disconnected_at=None)
    table.seats = list(table.room.seats.select_related("user"))
    update_countdown(table)


def start_if_full(table: Table) -> None:
    if len(table.seats) == MAX_SEATS:
        _start(table)


def _start(table: Table) -> None:
    _set(table.room, "")
    matches.begin(table, table.seats, rated=True)


def _set(room: Room, stage: str, seconds: float | None = None) -> None:
    room.gathering = stage
    room.due_at = timezone.now() + timedelta(seconds=seconds) if seconds else None
    room.save(update_fields=["gathering", "due_at"])
