"""Advances whatever is due. Safe to call at any time, from any number of processes."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games import timing
from games.models import Match, Room
from games.table import Game, Table

from . import away, flow, matchmaking, sweeps
from .changes import lock_table, publish


@transaction.atomic
def advance(code: str) -> None:
    table, now = lock_table(code), timezone.now()
    if table.due_at is None or table.due_at > now:
        return
    if game := table.live_game:
        _advance_game(table, game, late=now - table.due_at)
    else:
        matchmaking.step(table)
    publish(table)


def advance_all() -> None:
    now = timezone.now()
    matches = Match.objects.filter(due_at__lte=now).values_list("due_at", "room", "room__code")
    rooms = Room.objects.filter(due_at__lte=now).values_list("due_at", "pk", "code")
    for _due_at, room_id, code in sorted(matches.union(rooms, all=True)):
        sweeps.unless_locked(room_id, advance, code)


def _advance_game(table: Table, game: Game, late: timedelta) -> None:
    match = game.match
    was_down = late.total_seconds() > timing.OUTAGE and not match.turn_restarted
    if was_down:
        away.count_afresh(game)
    if match.paused:
        flow.resume(table, game)
    elif was_down and game.turn_seconds:
        match.due_at = timezone.now() + timedelta(seconds=game.turn_seconds)
        match.turn_restarted = True
        match.save(update_fields=["due_at", "turn_restarted"])
    elif away.everyone_has_gone(game):
        flow.abandon(table, game)
    else:
        flow.step(game)
        flow.advance_and_save(table, game)
