"""What only a private room's host may do."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games import timing
from games.bots import Level
from games.errors import Refused
from games.table import Table

from . import flow, matches, presence, seats
from .changes import lock_table, publish, require_no_game, require_seat


@transaction.atomic
def set_terms(code: str, user_id: int | None, **terms: str | bool | float) -> None:
    """Change the next match's rules. Anyone who asked for it under the old ones asks again."""
    table = _hosted_by(code, user_id)
    require_no_game(table)
    for name, value in terms.items():
        setattr(table.room, name, value)
    matches.forget_who_asked(table)
    publish(table, *terms)


@transaction.atomic
def set_locked(code: str, user_id: int | None, locked: bool) -> None:
    table = _hosted_by(code, user_id)
    table.room.locked = locked
    publish(table, "locked")


@transaction.atomic
def set_watchable(code: str, user_id: int | None, watchable: bool) -> None:
    table = _hosted_by(code, user_id)
    table.room.watchable = watchable
    presence.recount_soon(table.room)
    publish(table, "watchable")


@transaction.atomic
def set_paused(code: str, user_id: int | None, paused: bool) -> None:
    table = _hosted_by(code, user_id)
    game = table.live_game
    if game is None:
        raise Refused(_("There is no game in progress."))
    if paused and not game.match.paused:
        game.match.paused = True
        flow.advance_and_save(table, game)
    elif game.match.paused and not paused:
        flow.resume(table, game)
    publish(table)


@transaction.atomic
def add_bot(code: str, user_id: int | None, level: Level) -> None:
    table = _hosted_by(code, user_id)
    require_no_game(table)
    seats.require_space(table)
    seats.seat_bot(table, level)
    publish(table)


@transaction.atomic
def remove(code: str, user_id: int | None, seat_id: int, for_good: bool) -> None:
    table = _hosted_by(code, user_id)
    require_no_game(table)
    seat = next((seat for seat in table.seats if seat.pk == seat_id), None)
    if seat is None:
        raise Refused(_("They no longer have a seat."))
    if seat == table.host:
        raise Refused(_("To give up your own seat, press Leave."))
    if seat.user_id and for_good:
        table.room.removed.add(seat.user_id)
        table.removed.add(seat.user_id)
    seats.unseat(table, seat)
    publish(table)


@transaction.atomic
def pass_on(code: str, user_id: int | None) -> None:
    """Anyone seated may ask that a host who has gone gives way to whoever has sat longest."""
    table, now = lock_table(code), timezone.now()
    asker = require_seat(table, user_id)
    host = table.host
    if host is None or host == asker or host.disconnected_at is None:
        raise Refused(_("The host is here."))
    if (now - host.disconnected_at).total_seconds() < timing.HOST_GONE:
        raise Refused(_("Give the host a minute to come back first."))
    for seat in table.people:
        if seat.connected or seat == asker:
            break
        seat.seated_at = now
        seat.save(update_fields=["seated_at"])
    publish(lock_table(code))


def _hosted_by(code: str, user_id: int | None) -> Table:
    table = lock_table(code)
    if table.host is None or table.host.user_id != user_id:
        raise Refused(_("Only the host can do that."))
    return table
