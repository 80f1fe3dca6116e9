from django.conf import settings
from django.db import transaction

from accounts.models import User
from games.models import Room, Seat
from games.queries.home import SetUp
from games.queries.tables import Table
from games.rules import Preset

from . import matches


@transaction.atomic
def create_online(host: User, preset: Preset = Preset.CLASSIC) -> Room:
    room = Room.objects.create(
        kind=Room.Kind.PRIVATE, preset=preset, turn_seconds=settings.LIARSDICE_TURN_SECONDS
    )
    room.seats.create(user=host)
    return room


@transaction.atomic
def create_solo(user: User, set_up: SetUp) -> Room:
    room = Room.objects.create(
        kind=Room.Kind.SOLO, preset=set_up.preset, fast=set_up.fast, coach=set_up.coach
    )
    seats = [Seat(room=room, user=user), *(Seat(room=room, bot=level) for level in set_up.bots)]
    table = Table(room, Seat.objects.bulk_create(seats))
    matches.begin(table, table.seats)
    return room
