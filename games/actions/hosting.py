"""What only a private room's host may do."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games import rule_options, timing
from games.bots import Level
from games.errors import Refused
from games.rules import OPTIONS, ClashingOptions
from games.table import Table

from . import flow, presence, seats, steps
from .changes import lock_table, publish, require_no_game, require_seat


@transaction.atomic
def set_terms(code: str, user_id: int | None, **terms: Any) -> None:
    """Change the next match's rules. Anyone who asked for it under the old ones asks again."""
    table = _hosted_by(code, user_id)
    require_no_game(table)
    try:
        replace(table.room.rules, **{name: terms[name] for name in terms.keys() & OPTIONS})
    except ClashingOptions as clash:
        raise Refused(rule_options.clash(clash.options)) from None
    for name, value in terms.items():
        if getattr(table.room, name) != value:
            setattr(table.room, name, value)
            table.room.seats.update(wants_rematch=False)
    publish(table.room, *terms)


@transaction.atomic
def set_locked(code: str, user_id: int | None, locked: bool) -> None:
    table = _hosted_by(code, user_id)
    table.room.locked = locked
    publish(table.room, "locked")


@transaction.atomic
def set_watchable(code: str, user_id: int | None, watchable: bool) -> None:
    table = _hosted_by(code, user_id)
    table.room.watchable = watchable
    presence.recount_soon(table.room)
    publish(table.room, "watchable")


@transaction.atomic
def set_paused(code: str, user_id: int | None, paused: bool) -> None:
    table = _hosted_by(code, user_id)
    game = table.live_game
    if game is None:
        raise Refused(_("There is no game in progress."))
    if paused != game.match.paused:
        steps.store(steps.decide(table, flow.pause if paused else flow.resume))
    else:
        publish(table.room)


@transaction.atomic
def add_bot(code: str, user_id: int | None, level: Level) -> None:
    table = _hosted_by(code, user_id)
    require_no_game(table)
    seats.require_space(table)
    seats.seat_bot(table.room, level)
    publish(table.room)


@transaction.atomic
def remove(code: str, user_id: int | None, seat_id: int, for_good: bool) -> None:
    """Take away a seat. Like adding a bot, this never starts a match: the host may not be done."""
    table = _hosted_by(code, user_id)
    require_no_game(table)
    seat = next((seat for seat in table.seats if seat.pk == seat_id), None)
    if seat is None:
        raise Refused(_("They no longer have a seat."))
    if seat == table.host:
        raise Refused(_("To give up your own seat, press Leave."))
    if seat.user_id and for_good:
        table.room.removed.add(seat.user_id)
    seat.delete()
    presence.recount_soon(table.room)
    publish(table.room)


@transaction.atomic
def pass_on(code: str, user_id: int | None) -> None:
    """Replace a host who has gone with whoever has sat longest. Anyone seated may ask for it."""
    table, now = lock_table(code), timezone.now()
    asker, room = require_seat(table, user_id), table.room
    gone_at = table.host.disconnected_at if table.host else room.screen_host_disconnected_at
    if table.host == asker or gone_at is None:
        raise Refused(_("The host is here."))
    if (now - gone_at).total_seconds() < timing.HOST_GONE:
        raise Refused(_("Give the host a minute to come back first."))
    for seat in table.people:
        if seat.connected or seat == asker:
            break
        seat.seated_at = now
        seat.save(update_fields=["seated_at"])
    seats.set_screen_host(room, None)


@transaction.atomic
def run_from_big_screen(code: str, user_id: int | None) -> None:
    """Give up the host's seat, and go on hosting without one."""
    table = _hosted_by(code, user_id)
    if table.host:
        require_no_game(table)
        table.host.delete()
        seats.set_screen_host(table.room, user_id)


def _hosted_by(code: str, user_id: int | None) -> Table:
    table = lock_table(code)
    if not table.is_hosted_by(user_id):
        raise Refused(_("Only the host can do that."))
    return table
