from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Player, Room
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
    """Give a guest's seats and unpaid matches to the account that they logged in to."""
    unpaid = Q(matches__awaiting_payment=True, matches__players__user=guest)
    rooms = Room.objects.filter(Q(seats__user=guest) | unpaid).distinct()
    for code in rooms.values_list("code", flat=True):
        with transaction.atomic():
            room = lock_table(code).room
            # If both were seated, the account keeps the earlier seat, which may be the host's.
            both = list(room.seats.filter(user__in=[guest, user]).values_list("pk", flat=True))
            room.seats.filter(pk__in=both[1:]).delete()
            room.seats.filter(user=guest).update(user=user)
            unsettled = room.matches.filter(Q(finished_at=None) | Q(awaiting_payment=True))
            # Nobody plays themselves: where both are in a match, the clock plays the guest.
            others = unsettled.exclude(players__user=user)
            Player.objects.filter(user=guest, match__in=others).update(user=user)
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
