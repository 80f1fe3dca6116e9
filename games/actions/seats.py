from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Room
from games.queries.tables import Game, Table
from games.rules import MAX_SEATS

from . import flow, matches, play
from .changes import Refused, lock_table, publish, require_seat


@transaction.atomic
def take_seat(code: str, user: User) -> None:
    """Someone who sits down during a match is in the next one."""
    table = lock_table(code)
    if table.seat_of(user.pk):
        return
    if table.room.solo:
        raise Refused(_("There is no such room."))
    if len(table.seats) >= MAX_SEATS:
        raise Refused(_("This room is full. You can still watch."))
    table.seats.append(table.room.seats.create(user=user))
    publish(table)


@transaction.atomic
def leave(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    seat = require_seat(table, user_id)
    table.seats.remove(seat)
    seat.delete()
    if game := table.live_game:
        _forfeit(table, game, game.seat_of(user_id))
    elif not table.room.solo:
        matches.begin_if_all_ready(table)
    publish(table)


@transaction.atomic
def show_new_look(code: str, user_id: int) -> None:
    """Let the room see a new name or portrait. A match keeps the ones that it started with."""
    table = lock_table(code)
    require_seat(table, user_id)
    publish(table)


def hand_over(guest: User, user: User, **signal: Any) -> None:
    """Give a guest's seats to the account they logged in to, wherever it has none."""
    for code in Room.objects.filter(seats__user=guest).values_list("code", flat=True):
        with transaction.atomic():
            table = lock_table(code)
            if table.seat_of(user.pk) or (table.game and table.game.seat_of(user.pk) is not None):
                continue
            table.room.seats.filter(user=guest).update(user=user)
            if game := table.live_game:
                game.match.players.filter(user=guest).update(user=user)
            publish(lock_table(code))


def _forfeit(table: Table, game: Game, seat: int | None) -> None:
    during_reveal = not game.position.rolled
    had_dice = seat in game.position.still_in
    if seat is not None and had_dice:
        game.history.leave(seat)
    if table.room.solo:
        play.play_out(table, game)
    elif during_reveal and not game.position.over:
        # The others go on reading the reveal, and the next roll keeps its time.
        game.match.save(update_fields=["turn"])
    elif had_dice:
        flow.carry_on(table, game)
