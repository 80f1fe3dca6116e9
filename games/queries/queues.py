"""Who is waiting where in Quick Play."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from accounts import conduct
from accounts.models import User
from games.models import Match, Room, Seat
from games.rules import MAX_SEATS
from games.table import Table


class Transfer(NamedTuple):
    user: User
    source: Room
    target: Room


def next_transfer() -> Transfer | None:
    """Find someone who is waiting alone, and another table with people whom they can play."""
    seated, here = defaultdict[Room, set[int | None]](set), defaultdict[Room, list[User]](list)
    for seat in Seat.objects.exclude(room__gathering="").select_related("room", "user"):
        seated[seat.room].add(seat.user_id)
        if seat.user and seat.connected:
            here[seat.room].append(seat.user)
    if len(here) < 2:
        return None
    fullest_first = sorted(here, key=lambda room: (-len(here[room]), room.pk))
    for source in (room for room in reversed(fullest_first) if len(here[room]) == 1):
        (user,) = here[source]
        apart = conduct.kept_apart_from(user)
        for target in fullest_first:
            others = seated[target]
            if target != source and len(others) < MAX_SEATS and apart.isdisjoint(others):
                return Transfer(user, source, target)
    return None


def seated_elsewhere(table: Table, user_ids: Collection[int | None]) -> dict[int | None, str]:
    """Of these people looking at a queue, find those whom Quick Play has at another table.

    Return the code of that table for each. Any other room needs no query.
    """
    unseated = [each for each in user_ids if each and not table.seat_of(each)]
    if not (table.room.gathering and unseated):
        return {}
    playing = Exists(Match.objects.filter(room=OuterRef("room"), finished_at=None))
    seats = Seat.objects.filter(user__in=unseated, room__kind=Room.Kind.QUICK)
    seats = seats.filter(playing | ~Q(room__gathering="")).exclude(room=table.room)
    return dict(seats.values_list("user", "room__code"))
