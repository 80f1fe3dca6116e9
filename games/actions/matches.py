"""Starting a room's first match, and each rematch."""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from games.errors import Refused
from games.models import Match, Player, Room, Seat
from games.queries.tables import read_seats
from games.rules import MIN_SEATS
from games.table import Table

from . import blocks, dice, flow, steps
from .changes import lock_table, publish, require_no_game, require_seat


@transaction.atomic
def start(code: str, user_id: int | None) -> None:
    """Start a match. From the lobby, only the host can.

    After a match, those who want a rematch can start it without the rest, so one closed tab cannot
    hold up the room. Those left out keep their seats.
    """
    table = lock_table(code)
    if table.room.screen_host_id and table.is_hosted_by(user_id):
        _start_from_big_screen(table)
        return
    seat = require_seat(table, user_id)
    require_no_game(table)
    if table.game is None and seat != table.host:
        raise Refused(_("Only the host can start the game."))
    if table.game and not seat.wants_rematch:
        raise Refused(_("Press Rematch first."))
    seats = table.ready if table.game else table.seats
    _require_enough(seats)
    if table.game and not table.may_leave_out_the_rest(seat):
        raise Refused(_("Wait for more of the table to press Rematch."))
    _begin_without_blockers(table.room, seats)


@transaction.atomic
def ask_for_rematch(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    seat = require_seat(table, user_id)
    require_no_game(table)
    if table.game is None:
        raise Refused(_("The game has not started."))
    if table.room.traits.dealt:
        raise Refused(_("A tournament’s table has no rematch."))
    rivals = [each for each in table.people if each.connected or each.wants_rematch]
    if table.room.traits.public and blocks.has_blocked(user_id, rivals):
        raise Refused(_("You have blocked someone at this table. Try Quick Play for another."))
    seat.wants_rematch = True
    seat.save(update_fields=["wants_rematch"])
    begin_if_all_ready(table.room)
    publish(table.room)


def begin_if_all_ready(room: Room) -> None:
    """Start the next match if everyone has asked for it. The room must have no match in play."""
    seats = read_seats(room)
    asked = any(seat.wants_rematch for seat in seats)
    if asked and len(seats) >= MIN_SEATS and all(seat.ready for seat in seats):
        _begin_without_blockers(room, seats)


def begin(room: Room, seats: list[Seat], rated: bool = False) -> Match:
    online = room.traits.online
    match = room.matches.create(
        **asdict(room.rules),
        turn_seconds=room.turn_seconds,
        rated=rated,
        public=room.traits.public,
        seats=len(seats),
        opener=dice.random.randrange(len(seats)) if online else 0,
    )
    order = dice.random.sample(seats, len(seats)) if online else seats
    Player.objects.bulk_create(
        Player(
            match=match,
            seat=number,
            room_seat=seat,
            user=seat.user,
            bot=seat.bot,
            name=seat.name,
            portrait=seat.portrait,
            dice=seat.dice,
            cup=seat.cup,
            public=match.public,
        )
        for number, seat in enumerate(order)
    )
    room.seats.update(wants_rematch=False)
    steps.take(room.code, flow.advance)
    return match


def _start_from_big_screen(table: Table) -> None:
    """After a match, this leaves out only those who have closed their page."""
    require_no_game(table)
    seats = [seat for seat in table.seats if seat.ready or seat.connected or not table.game]
    _require_enough(seats)
    if all(seat.bot for seat in seats):
        raise Refused(_("A game needs at least one person."))
    begin(table.room, seats)


def _require_enough(seats: list[Seat]) -> None:
    if len(seats) < MIN_SEATS:
        raise Refused(_("A game needs at least two players."))


def _begin_without_blockers(room: Room, seats: list[Seat]) -> None:
    seats = blocks.unseat_blockers(room, seats)
    if len(seats) >= MIN_SEATS:
        begin(room, seats)
    else:
        publish(room)
