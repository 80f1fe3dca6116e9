"""Rooms of four guests with real sessions, written straight to the database."""

from typing import NamedTuple
from uuid import uuid4

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from accounts import guests, names
from accounts.models import User
from games.actions import matches
from games.models import Room, Seat
from games.table import Table

SEATS = 4


class Seating(NamedTuple):
    code: str
    sessions: list[str]


@transaction.atomic
def seat_room(turn_seconds: float = 3600) -> Seating:
    users = [
        User.objects.create(username=f"guest:{uuid4().hex[:14]}", guest_name=names.generate())
        for _ in range(SEATS)
    ]
    room = Room.objects.create(kind=Room.Kind.PRIVATE, turn_seconds=turn_seconds)
    table = Table(room, Seat.objects.bulk_create(Seat(room=room, user=user) for user in users))
    matches.begin(table, table.seats)
    return Seating(room.code, [session_of(user) for user in users])


def session_of(user: User) -> str:
    session = SessionStore()
    session[guests.SESSION_KEY] = user.pk
    session.create()
    return str(session.session_key)
