"""Starting a room's first match, and each rematch."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Portrait
from games.history import History
from games.models import Player, Seat
from games.queries.tables import Game, Table
from games.rules import MIN_SEATS

from . import dice, flow
from .changes import Refused, lock_table, publish, require_seat

BOT_NAMES = {
    Portrait.FOX: "Rufus",
    Portrait.OWL: "Olive",
    Portrait.BEAR: "Bruno",
    Portrait.CAT: "Cleo",
    Portrait.FROG: "Fitz",
    Portrait.RABBIT: "Hazel",
    Portrait.PIG: "Percy",
    Portrait.RACCOON: "Bandit",
}


@transaction.atomic
def start(code: str, user_id: int | None) -> None:
    """The host starts the first match.

    After that, anyone who wants a rematch may start it with the others who do, so one closed
    tab cannot hold up the room. Those left out keep their seats.
    """
    table = lock_table(code)
    seat = _between_matches(table, user_id)
    if table.game is None:
        if seat != table.people[0]:
            raise Refused(_("Only the host can start the game."))
        seats = table.seats
    else:
        if not seat.wants_rematch:
            raise Refused(_("Press Rematch first."))
        seats = _ready(table)
    if len(seats) < MIN_SEATS:
        raise Refused(_("A game needs at least two players."))
    begin(table, seats)
    publish(table)


@transaction.atomic
def ask_for_rematch(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    seat = _between_matches(table, user_id)
    if table.game is None:
        raise Refused(_("The game has not started."))
    seat.wants_rematch = True
    seat.save(update_fields=["wants_rematch"])
    begin_if_all_ready(table)
    publish(table)


def begin_if_all_ready(table: Table) -> None:
    if len(table.seats) >= MIN_SEATS and _ready(table) == table.seats:
        begin(table, table.seats)


def begin(table: Table, seats: list[Seat]) -> None:
    room = table.room
    match = room.matches.create(
        preset=room.preset,
        turn_seconds=room.turn_seconds,
        seats=len(seats),
        opener=0 if room.solo else dice.random.randrange(len(seats)),
    )
    order = seats if room.solo else dice.random.sample(seats, len(seats))
    taken = {seat.user.portrait for seat in seats if seat.user}
    spare = (portrait for portrait in BOT_NAMES if portrait not in taken)
    players = []
    for number, seat in enumerate(order):
        portrait = Portrait(seat.user.portrait) if seat.user else next(spare)
        name = seat.user.name if seat.user else BOT_NAMES[portrait]
        players.append(
            Player(
                match=match, seat=number, user=seat.user, bot=seat.bot, name=name, portrait=portrait
            )
        )
    table.game = Game(match, Player.objects.bulk_create(players), History(match))
    table.payments = []
    room.seats.update(wants_rematch=False)
    for seat in table.seats:
        seat.wants_rematch = False
    flow.carry_on(table, table.game)


def _ready(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.bot or seat.wants_rematch]


def _between_matches(table: Table, user_id: int | None) -> Seat:
    seat = require_seat(table, user_id)
    if table.live_game:
        raise Refused(_("The game has already started."))
    return seat
