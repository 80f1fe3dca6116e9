"""Entering Quick Play, and leaving its queue.

Only the holder of the Quick Play lock may lock several of its rooms, so none of this can deadlock.
"""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import conduct
from accounts.models import Block, User
from games import timing
from games.errors import Refused
from games.models import QuickPlayLock, Room
from games.queries.home import last_set_up, unfinished_solo
from games.queries.queues import next_transfer
from games.rules import MAX_SEATS
from games.table import Table

from . import matchmaking, presence, rooms, seats, standby
from .changes import lock_table, publish, require_seat


@transaction.atomic
def enter(user: User) -> Room:
    """Seat someone at a table that is waiting for players, unless they already play at one."""
    QuickPlayLock.objects.select_for_update().get_or_create(pk=1)
    # The table is locked first, so that it cannot start meanwhile and seat this user twice.
    table = _waiting_table(user)
    standby.end(user)
    for room in Room.objects.filter(kind=Room.Kind.QUICK, gathering="", seats__user=user):
        game = lock_table(room.code).live_game
        if game and game.seat_number_of(user.pk) in game.position.still_in:
            return room
        seats.leave(room.code, user.pk)

    _seat(table, user)
    return table.room


def bring_together() -> None:
    """Move each person who is waiting alone to a table of people whom they can play."""
    # This first look takes no lock, because there is hardly ever anyone to move.
    while next_transfer() and _transfer_one():
        pass


@transaction.atomic
def step_aside(code: str, user: User) -> None:
    """Swap a seat in the queue for a place on standby."""
    table = lock_table(code)
    require_seat(table, user.pk)
    if not table.room.gathering:
        raise Refused(_("The game has already started."))
    seats.leave(code, user.pk)
    standby.begin(user)


@transaction.atomic
def play_bots_meanwhile(code: str, user: User) -> Room:
    """Go on standby, and back to the game that was left for the queue, or else to a new one."""
    step_aside(code, user)
    room = unfinished_solo(user)
    if room and room.changed_at > timezone.now() - timedelta(seconds=timing.STANDBY_KEPT):
        return room
    return rooms.create_solo(user, last_set_up(user))


def block(user: User, other: User) -> None:
    """Block someone. If waiting to play them at a public table, the blocker gives up the seat."""
    Block.objects.get_or_create(user=user, blocked=other)
    waiting = user.seats.filter(Q(wants_rematch=True) | ~Q(room__gathering=""))
    shared = Room.objects.filter(kind=Room.Kind.QUICK, seats__user=other)
    # A match may start meanwhile, and blocking must not forfeit it.
    unless_started = partial(seats.leave, confirmed=False)
    seats.leave_all(user, shared.filter(pk__in=waiting.values("room")), unless_started)


@transaction.atomic
def _transfer_one() -> bool:
    """Return whether anyone was moved. If not, the next sweep tries again."""
    if not QuickPlayLock.objects.select_for_update(skip_locked=True).filter(pk=1):
        return False
    if (transfer := next_transfer()) is None:
        return False
    source, target = lock_table(transfer.source.code), lock_table(transfer.target.code)
    # Someone may have left, or a match begun, while we waited for the locks.
    if next_transfer() != transfer:
        return False
    require_seat(source, transfer.user.pk).delete()
    matchmaking.update_countdown(source.room)
    publish(source.room)
    _seat(target, transfer.user)
    return True


def _seat(table: Table, user: User) -> None:
    presence.note_visit(table.room, user.pk)
    # A dropped connection keeps its place until the last chair is wanted.
    if len(table.seats) >= MAX_SEATS - 1:
        matchmaking.drop_the_absent(table.room)
    table.room.seats.get_or_create(user=user)
    matchmaking.welcome_arrival(table.room)
    publish(table.room)


def _waiting_table(user: User) -> Table:
    """Lock the user's own waiting table, or else the fullest with nobody they must avoid."""
    rooms = Room.objects.exclude(gathering="").annotate(
        mine=Count("seats", filter=Q(seats__user=user)), seated=Count("seats")
    )
    apart = conduct.kept_apart_from(user)
    for code in rooms.order_by("-mine", "-seated", "pk").values_list("code", flat=True):
        table = lock_table(code)
        # Its countdown may have ended while we waited for the lock.
        others = [seat.user_id for seat in table.seats]
        welcome = user.pk in others or (len(others) < MAX_SEATS and apart.isdisjoint(others))
        if table.room.gathering and welcome:
            return table
    room = Room.objects.create(
        kind=Room.Kind.QUICK,
        gathering=Room.Gathering.ALONE,
        turn_seconds=settings.LIARSDICE_TURN_SECONDS,
    )
    return Table(room, [])
