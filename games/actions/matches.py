"""Starting a room's first match, and each rematch."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.errors import Refused
from games.history import History
from games.models import Player, Seat
from games.rules import MIN_SEATS
from games.table import Game, Table

from . import dice, flow
from .changes import lock_table, publish, require_no_game, require_seat


@transaction.atomic
def start(code: str, user_id: int | None) -> None:
    """The host starts the game from the lobby.

    After that, those who want a rematch can start it without the rest, so one closed tab cannot
    hold up the room. Those left out keep their seats.
    """
    table = lock_table(code)
    seat = require_seat(table, user_id)
    require_no_game(table)
    if table.game is None and seat != table.host:
        raise Refused(_("Only the host can start the game."))
    if table.game and not seat.wants_rematch:
        raise Refused(_("Press Rematch first."))
    seats = table.ready if table.game else table.seats
    if len(seats) < MIN_SEATS:
        raise Refused(_("A game needs at least two players."))
    if table.game and not table.may_leave_out_the_rest(seat):
        raise Refused(_("Wait for more of the table to press Rematch."))
    begin(table, seats)
    publish(table)


@transaction.atomic
def ask_for_rematch(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    seat = require_seat(table, user_id)
    require_no_game(table)
    if table.game is None:
        raise Refused(_("The game has not started."))
    seat.wants_rematch = True
    seat.save(update_fields=["wants_rematch"])
    begin_if_all_ready(table)
    publish(table)


def begin_if_all_ready(table: Table) -> None:
    asked = any(seat.wants_rematch for seat in table.seats)
    if asked and len(table.seats) >= MIN_SEATS and table.ready == table.seats:
        begin(table, table.seats)


def begin(table: Table, seats: list[Seat], rated: bool = False) -> None:
    room = table.room
    match = room.matches.create(
        preset=room.preset,
        palifico=room.palifico,
        calza=room.calza,
        turn_seconds=room.turn_seconds,
        rated=rated,
        public=room.quick,
        seats=len(seats),
        opener=0 if room.solo else dice.random.randrange(len(seats)),
    )
    order = seats if room.solo else dice.random.sample(seats, len(seats))
    players = Player.objects.bulk_create(
        Player(
            match=match,
            seat=number,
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
    table.game = Game(match, players, History(match))
    table.payments, table.abandoned = [], None
    forget_who_asked(table)
    flow.advance_and_save(table, table.game)


def forget_who_asked(table: Table) -> None:
    table.room.seats.update(wants_rematch=False)
    for seat in table.seats:
        seat.wants_rematch = False
