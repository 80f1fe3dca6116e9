from dataclasses import asdict

from django.conf import settings
from django.db import transaction

from accounts.models import User
from games.models import Room
from games.queries.home import SetUp
from games.queries.tables import Table

from . import matches, seats


@transaction.atomic
def create_online(host: User) -> Room:
    room = Room.objects.create(kind=Room.Kind.PRIVATE, turn_seconds=settings.LIARSDICE_TURN_SECONDS)
    room.seats.create(user=host)
    return room


@transaction.atomic
def create_solo(user: User, set_up: SetUp, embedded: bool = False) -> Room:
    room = Room.objects.create(
        kind=Room.Kind.SOLO,
        embedded=embedded,
        fast=set_up.fast,
        coach=set_up.coach,
        **asdict(set_up.rules),
    )
    table = Table(room, [room.seats.create(user=user)])
    for level in set_up.bots:
        seats.seat_bot(table, level)
    matches.begin(table, table.seats)
    return room
