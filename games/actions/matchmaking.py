"""A Quick Play table before it starts. Callers hold the room's lock."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games import timing
from games.models import Room, Seat
from games.queries.outages import pages_may_be_reconnecting
from games.queries.tables import read_seats
from games.rules import MAX_SEATS, MIN_SEATS

from . import blocks, matches

Stage = Room.Gathering


def update_countdown(room: Room) -> None:
    """Set the wait that fits the number of people who are there."""
    present = room.seats.filter(disconnected_at=None).count()
    starting = room.gathering == Stage.STARTING
    if present >= MIN_SEATS:
        if not starting:
            _set_stage(room, Stage.STARTING, timing.QUICK_PLAY_COUNTDOWN)
    elif not present:
        _set_stage(room, Stage.ALONE)
    elif starting or (room.gathering == Stage.ALONE and room.due_at is None):
        _set_stage(room, Stage.ALONE, timing.QUICK_PLAY_ALONE)


def end_wait(room: Room) -> None:
    """Start the match, or offer bots to someone who is still alone."""
    if pages_may_be_reconnecting():
        # With no wait set, the one that fits begins afresh.
        _set_stage(room, Stage.ALONE)
        update_countdown(room)
        return
    blocks.unseat_blockers(room, read_seats(room))
    drop_the_absent(room)
    if room.due_at is None or room.due_at > timezone.now():
        return
    if room.gathering == Stage.STARTING:
        _start(room)
    else:
        _set_stage(room, Stage.BOTS_OFFERED)


def drop_the_absent(room: Room) -> None:
    """Free the seats of those with no page open. Leases are used, as seats lag a sweep behind."""
    if pages_may_be_reconnecting():
        return
    _absent(room).delete()
    room.seats.update(disconnected_at=None)
    update_countdown(room)


def welcome_arrival(room: Room) -> None:
    """Start the match if the table is now full, or else set the wait."""
    seats = read_seats(room)
    # The absent still have seats only just after an outage, when they may yet come back.
    full = len(seats) == MAX_SEATS and not _absent(room).exists()
    if full and blocks.unseat_blockers(room, seats) == seats:
        _start(room)
    else:
        update_countdown(room)


def _absent(room: Room) -> QuerySet[Seat]:
    open_pages = room.presences.filter(expires_at__gt=timezone.now())
    return room.seats.exclude(user__in=open_pages.exclude(user=None).values("user"))


def _start(room: Room) -> None:
    _set_stage(room, "")
    matches.begin(room, read_seats(room), rated=True)


def _set_stage(room: Room, stage: str, seconds: float | None = None) -> None:
    room.gathering = stage
    room.due_at = timezone.now() + timedelta(seconds=seconds) if seconds else None
    room.save(update_fields=["gathering", "due_at"])
