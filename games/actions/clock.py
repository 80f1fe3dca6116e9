"""Does whatever is due. It is safe to call at any time, from any number of processes."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from games import timing
from games.errors import Refused
from games.models import Room
from games.queries.outages import Outage, read_outages, site_is_down
from games.table import Game, Table

from . import away, flow, matchmaking, steps
from .changes import lock_table, publish
from .sweeps import sweep


def tick(table: Table, game: Game, outages: Sequence[Outage] = ()) -> None:
    """The command for a game whose deadline has passed. A person's turn needs the outages."""
    match, now = game.match, timezone.now()
    if match.due_at is None or match.due_at > now:
        raise Refused
    late = (now - match.due_at).total_seconds() > timing.OUTAGE
    was_down = late or _turn_was_lost(match.due_at, game.turn_seconds or 0, outages)
    if was_down:
        away.count_afresh(game)
    if match.paused:
        flow.resume(table, game)
    elif was_down and game.turn_seconds and not match.turn_restarted:
        match.due_at, match.turn_restarted = now + timedelta(seconds=game.turn_seconds), True
    elif away.everyone_has_gone(game):
        flow.abandon(table, game)
    else:
        flow.play_automatically(game)
        flow.advance(table, game)


@transaction.atomic
def advance(code: str) -> None:
    table = lock_table(code)
    if table.due_at is None or table.due_at > timezone.now():
        return
    if table.live_game:
        steps.store(steps.decide(table, partial(tick, outages=read_outages())))
    else:
        matchmaking.end_wait(table.room)
        publish(table.room)


def advance_all(late_by: float = 0) -> None:
    """Advance the rooms whose deadlines passed at least this many seconds ago."""
    # Celery can outlive the web processes, and must not play for people who cannot reach them.
    if site_is_down():
        return
    due = timezone.now() - timedelta(seconds=late_by)
    sweep(Room.objects.filter(matches__due_at__lte=due).order_by("matches__due_at"), advance)
    sweep(Room.objects.filter(due_at__lte=due).order_by("due_at"), advance)


def _turn_was_lost(due_at: datetime, seconds: float, outages: Sequence[Outage]) -> bool:
    """Return whether the site was down at a turn's deadline, or for most of the turn."""
    began_at = due_at - timedelta(seconds=seconds)
    down = sum(outage.seconds_between(began_at, due_at) for outage in outages)
    return down > seconds / 2 or any(each.began_at < due_at <= each.ended_at for each in outages)
