from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.batches import paced_transaction
from games.bots import Level
from games.errors import Refused
from games.models import Player, Room, Seat
from games.models.choices import BOT_NAMES
from games.rules import MAX_SEATS
from games.table import Game, Table

from . import flow, matches, matchmaking, presence
from .changes import lock_table, publish, republish, require_seat


@transaction.atomic
def take_seat(code: str, user: User) -> None:
    """Someone who sits down during a match is in the next one."""
    table = lock_table(code)
    if table.seat_of(user.pk):
        return
    require_welcome(table, user.pk)
    wins = Player.objects.filter(match__room=table.room, user=user, place=1).count()
    late = table.game is not None
    table.seats.append(table.room.seats.create(user=user, wins=wins, wants_rematch=late))
    presence.recount_soon(table.room)
    matches.begin_if_all_ready(table)
    publish(table)


def require_welcome(table: Table, user_id: int | None) -> None:
    if table.finished:
        raise Refused(_("This room has finished."))
    if not table.room.private:
        raise Refused(_("Seats at this table come only from Quick Play."))
    if user_id in table.removed:
        raise Refused(_("The host has removed you from this room."))
    if table.room.locked:
        raise Refused(_("This room is locked."))
    require_space(table)


def require_space(table: Table) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise Refused(_("This room is full."))


def seat_bot(table: Table, level: Level) -> None:
    taken = {seat.portrait for seat in table.seats}
    portrait = next(portrait for portrait in BOT_NAMES if portrait not in taken)
    table.seats.append(table.room.seats.create(bot=level, bot_portrait=portrait))


@transaction.atomic
def leave(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    unseat(table, require_seat(table, user_id))
    publish(table)


def leave_all(user: User, rooms: QuerySet[Room]) -> list[str]:
    """Leave those of these rooms where they have a seat. Returns their codes."""
    codes = list(rooms.filter(seats__user=user).values_list("code", flat=True))
    for code in codes:
        # They may have left from another tab meanwhile.
        with suppress(Refused), paced_transaction():
            leave(code, user.pk)
    return codes


def unseat(table: Table, seat: Seat) -> None:
    table.seats.remove(seat)
    seat.delete()
    presence.recount_soon(table.room)
    if game := table.live_game:
        _forfeit(table, game, game.seat_held_by(seat))
    elif table.room.gathering:
        matchmaking.update_countdown(table)
    else:
        matches.begin_if_all_ready(table)


def show_new_look(user: User, **signal: Any) -> None:
    """Tell the rooms that someone has open. A match keeps the looks that it started with."""
    rooms = Room.objects.filter(seats__user=user, presences__isnull=False).distinct()
    for code in rooms.values_list("code", flat=True):
        with paced_transaction():
            republish(code)


def _forfeit(table: Table, game: Game, seat: int | None) -> None:
    during_reveal = not game.position.rolled
    had_dice = seat in game.position.still_in
    if seat is not None and had_dice:
        game.history.leave(seat)
    if not table.people:
        # A sweep plays out what is left.
        game.match.deserted = not game.position.over
        flow.advance_and_save(table, game)
    elif during_reveal and not game.position.over:
        # The others go on reading the reveal, and the next roll keeps its time.
        game.history.save()
    elif had_dice:
        flow.advance_and_save(table, game)
