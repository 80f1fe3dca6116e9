"""Does whatever is due. It is safe to call at any time, from any number of processes."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games import timing
from games.errors import Refused
from games.models import Room
from games.table import Game, Table

from . import away, flow, matchmaking, steps
from .changes import lock_table, publish
from .sweeps import sweep


def tick(table: Table, game: Game) -> None:
    """The command for a game whose deadline has passed."""
    match, now = game.match, timezone.now()
    if match.due_at is None or match.due_at > now:
        raise Refused
    was_down = (now - match.due_at).total_seconds() > timing.OUTAGE and not match.turn_restarted
    if was_down:
        away.count_afresh(game)
    if match.paused:
        flow.resume(table, game)
    elif was_down and game.turn_seconds:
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
        steps.store(steps.decide(table, tick))
    else:
        matchmaking.end_wait(table.room)
        publish(table.room)


def advance_all(late_by: float = 0) -> None:
    """Advance the rooms whose deadlines passed at least this many seconds ago."""
    due = timezone.now() - timedelta(seconds=late_by)
    sweep(Room.objects.filter(matches__due_at__lte=due).order_by("matches__due_at"), advance)
    sweep(Room.objects.filter(due_at__lte=due).order_by("due_at"), advance)
