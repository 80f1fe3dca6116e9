"""Keeps track of who has a room open. Pages take leases, and a sweep shows them at the table.

Going through a sweep means that a crowd arriving at once changes the table once.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Presence, Room
from games.queries.outages import site_is_down

from . import matchmaking
from .changes import lock_table, publish
from .sweeps import sweep

SOCKET_LEASE = timedelta(seconds=60)
VISIT_LEASE = timedelta(seconds=10)


class Page(NamedTuple):
    key: str
    room_id: int
    user_id: int | None


def note_visit(room: Room, user_id: int | None, browser: str = "") -> None:
    """Take a lease for a page that is loading or polling. `browser` names one with no user."""
    if room.traits.online:
        _lease([Page(_visit_key(room.pk, user_id or browser), room.pk, user_id)], VISIT_LEASE)


@transaction.atomic
def note_sockets(opened: Collection[Page], closed: Collection[Page]) -> None:
    # A socket takes over from the visit that loaded it, so that closing the page shows at once.
    ended = [_visit_key(page.room_id, page.user_id) for page in opened if page.user_id]
    ended += [page.key for page in closed]
    _lease(opened, SOCKET_LEASE)
    Presence.objects.filter(page__in=ended).update(expires_at=timezone.now())


def renew_sockets(pages: Collection[Page]) -> None:
    _lease(pages, SOCKET_LEASE)


def recount_all() -> None:
    # Nobody can have a page open during an outage, so it does not count as time gone.
    if site_is_down():
        return
    changed = Presence.objects.filter(Q(counted=False) | Q(expires_at__lte=timezone.now()))
    sweep(Room.objects.filter(pk__in=changed.values("room")).order_by("changed_at"), recount)


@transaction.atomic
def recount(code: str) -> None:
    table, now = lock_table(code), timezone.now()
    room = table.room
    # Waiting for leases that a web process is writing could deadlock, so they are left for later.
    unlocked = room.presences.select_for_update(skip_locked=True).values_list("pk", flat=True)
    leases = Presence.objects.filter(pk__in=list(unlocked))
    leases.filter(expires_at__lte=now).delete()
    leases.filter(counted=False).update(counted=True)
    pages: list[int | None] = list(room.presences.values_list("user", flat=True))

    changed = [seat for seat in table.people if seat.connected != (seat.user_id in pages)]
    for seat in changed:
        seat.disconnected_at = now if seat.connected else None
        seat.save(update_fields=["disconnected_at"])
    if changed and room.gathering:
        matchmaking.update_countdown(room)

    host_gone = room.screen_host_id is not None and room.screen_host_id not in pages
    host_changed = host_gone != (room.screen_host_disconnected_at is not None)
    if host_changed:
        room.screen_host_disconnected_at = now if host_gone else None

    members = {room.screen_host_id, *(seat.user_id for seat in table.people)}
    others = set(pages) - table.removed - members - {None}
    watchers = pages.count(None) + len(others) if room.watchable else 0
    if changed or host_changed or watchers != room.watchers:
        room.watchers = watchers
        publish(room, "watchers", "screen_host_disconnected_at")


def recount_soon(room: Room) -> None:
    """Have the next sweep count the room's pages again, for example after a watcher sits down."""
    room.presences.update(counted=False)


def _visit_key(room_id: int, visitor: int | str | None) -> str:
    return f"{room_id}:{visitor}"


def _lease(pages: Collection[Page], length: timedelta) -> None:
    until = timezone.now() + length
    Presence.objects.bulk_create(
        (
            Presence(page=key, room_id=room_id, user_id=user_id, expires_at=until)
            for key, room_id, user_id in pages
        ),
        update_conflicts=True,
        unique_fields=["page"],
        update_fields=["expires_at"],
    )
