"""Sitting down in a room, and leaving it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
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
from games.queries.tables import lock_room, read_seats
from games.rules import MAX_SEATS
from games.table import Game, Table

from . import flow, matches, matchmaking, presence, steps
from .changes import lock_table, publish, require_seat

# This is a way out of a room, given its code and the user's id.
Exit = Callable[[str, int], None]


@transaction.atomic
def take_seat(code: str, user: User) -> None:
    """Seat a user. Someone who sits down during a match is in the next one."""
    table = lock_table(code)
    if table.seat_of(user.pk):
        return
    require_welcome(table, user.pk)
    room, late = table.room, table.game is not None
    # Someone who comes back keeps their wins, and their line on the game-over sheet.
    played = Player.objects.filter(match__room=room, user=user)
    seat = room.seats.create(user=user, wins=played.filter(place=1).count(), wants_rematch=late)
    played.update(room_seat=seat)
    if room.screen_host_id == user.pk:
        keep_as_host(room, user)
    user.invitations.filter(room=room).delete()
    presence.recount_soon(room)
    if not table.live_game:
        matches.begin_if_all_ready(room)
    publish(room)


def require_welcome(table: Table, user_id: int | None) -> None:
    if table.finished:
        raise Refused(_("This room has finished."))
    if table.room.traits.dealt:
        raise Refused(_("Seats at this table come only from its tournament."))
    if not table.room.traits.hosted:
        raise Refused(_("Seats at this table come only from Quick Play."))
    if user_id in table.removed:
        raise Refused(_("The host has removed you from this room."))
    if table.room.locked and not table.is_hosted_by(user_id):
        raise Refused(_("This room is locked."))
    require_space(table)


def require_space(table: Table) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise Refused(_("This room is full."))


def seat_bot(room: Room, level: Level) -> None:
    taken = {seat.portrait for seat in read_seats(room)}
    portrait = next(portrait for portrait in BOT_NAMES if portrait not in taken)
    room.seats.create(bot=level, bot_portrait=portrait)


def set_screen_host(room: Room, user_id: int | None) -> None:
    room.screen_host_id, room.screen_host_disconnected_at = user_id, None
    presence.recount_soon(room)
    publish(room, "screen_host", "screen_host_disconnected_at")


def keep_as_host(room: Room, user: User) -> None:
    """Have someone who ran the room from the big screen go on hosting, from their seat if any."""
    # The earliest seat is the host's.
    seated = room.seats.filter(user=user).update(seated_at=room.created_at)
    set_screen_host(room, None if seated else user.pk)


@transaction.atomic
def stop_hosting(code: str, user_id: int) -> None:
    """Give up running a room from the big screen. Whoever has sat longest takes over."""
    if (room := lock_room(code)).screen_host_id == user_id:
        set_screen_host(room, None)


@transaction.atomic
def leave(code: str, user_id: int | None, confirmed: bool = True) -> None:
    """Give up a seat. Unless it is confirmed, that may neither forfeit a game nor end the room."""
    table = lock_table(code)
    seat = require_seat(table, user_id)
    if not confirmed:
        _require_nothing_at_stake(table, seat)
    unseat(table, seat)
    publish(table.room)


@transaction.atomic
def remove(code: str, user_id: int | None) -> None:
    """Take away a seat for a moderator. It counts as a leave, but is shown as a removal."""
    table = lock_table(code)
    seat, game = require_seat(table, user_id), table.live_game
    if game and (number := game.seat_held_by(seat)) in game.position.still_in:
        game.match.players.filter(seat=number).update(removed=True)
    unseat(table, seat)
    publish(table.room)


def leave_all(user: User, rooms: QuerySet[Room], how: Exit = leave) -> list[str]:
    """Leave, or be removed from, those of these rooms where they sit. Return their codes.

    They also stop hosting any of them from the big screen.
    """
    for code in rooms.filter(screen_host=user).values_list("code", flat=True):
        with paced_transaction():
            stop_hosting(code, user.pk)
    codes = list(rooms.filter(seats__user=user).values_list("code", flat=True))
    for code in codes:
        # They may have left from another tab meanwhile.
        with suppress(Refused), paced_transaction():
            how(code, user.pk)
    return codes


def unseat(table: Table, seat: Seat) -> None:
    room, game = table.room, table.live_game
    number = game.seat_held_by(seat) if game else None
    seat.delete()
    presence.recount_soon(room)
    if game:
        steps.take(room.code, partial(_forfeit, seat=number))
    elif room.gathering:
        matchmaking.update_countdown(room)
    else:
        matches.begin_if_all_ready(room)


def show_new_look(user: User, **signal: Any) -> None:
    """Tell the rooms that someone has open. A match keeps the looks that it started with."""
    rooms = Room.objects.filter(seats__user=user, presences__isnull=False).distinct()
    for code in rooms.values_list("code", flat=True):
        with paced_transaction():
            publish(lock_room(code))


def _require_nothing_at_stake(table: Table, seat: Seat) -> None:
    """A page asks before a costly leave, but the table can change while the press is on its way."""
    if table.live_game and table.live_game.seat_held_by(seat) is not None:
        raise Refused(_("The game has just started, and you are in it. Leave gives it up."))
    if table.host == seat and len(table.people) == 1:
        raise Refused(_("Everyone else has just left, so leaving would end this room."))


def _forfeit(table: Table, game: Game, seat: int | None) -> None:
    """The command for someone who has left. `seat` is None if they were not in this match."""
    during_reveal = not game.position.rolled
    had_dice = seat in game.position.still_in
    if seat is not None and had_dice:
        game.history.leave(seat)
    # With no person left, a sweep plays out the rest.
    game.match.deserted = not table.people and not game.position.over
    # During a reveal the others go on reading it, and the next roll keeps its time.
    if game.match.deserted or game.position.over or (had_dice and not during_reveal):
        flow.advance(table, game)
