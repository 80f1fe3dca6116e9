"""Creating rooms, and a moderator's ways of ending them."""

from dataclasses import asdict

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.errors import Refused
from games.models import Match, Room, Seat
from games.models.terms import Terms
from games.queries.home import SetUp
from games.queries.tables import read_seats
from games.table import Game, Table

from . import flow, matches, seats, steps
from .changes import lock_table, publish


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
        scenario=set_up.scenario,
        **asdict(set_up.rules),
    )
    room.seats.create(user=user)
    for level in set_up.bots:
        seats.seat_bot(room, level)
    matches.begin(room, read_seats(room))
    return room


@transaction.atomic
def create_dealt(users: list[User], terms: Terms) -> Match:
    """Seat these people at a new table of a tournament, and start its one match."""
    room = Room.objects.create(
        kind=Room.Kind.TOURNAMENT, turn_seconds=terms.turn_seconds, **asdict(terms.rules)
    )
    dealt = Seat.objects.bulk_create(Seat(room=room, user=user) for user in users)
    return matches.begin(room, dealt)


@transaction.atomic
def abort(match: Match) -> list[Seat]:
    """Abandon a match now. Return the people who had seats."""
    table = lock_table(match.room.code)
    if not table.live_game or table.live_game.match != match:
        raise Refused(_("That game is already over."))
    steps.store(steps.decide(table, _abort))
    return table.people


@transaction.atomic
def close(code: str) -> list[Seat]:
    """Abandon any match, and take away every seat. Return the people who had one."""
    table = lock_table(code)
    if table.finished:
        raise Refused(_("This room has finished."))
    room = table.room
    if table.live_game:
        steps.store(steps.decide(table, _abort))
    room.seats.all().delete()
    room.closed, room.gathering, room.due_at, room.screen_host = True, "", None, None
    publish(room, "closed", "gathering", "due_at", "screen_host")
    return table.people


def _abort(table: Table, game: Game) -> None:
    flow.abandon(table, game, aborted=True)
