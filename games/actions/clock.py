"""Advances whatever is due. Safe to call at any time, from any number of processes."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Match

from . import flow
from .changes import lock_table, publish

logger = logging.getLogger(__name__)

# A running service meets a deadline well within this, so a later one means it was down.
OUTAGE = timedelta(seconds=2)


@transaction.atomic
def advance(code: str) -> None:
    table = lock_table(code)
    game, now = table.live_game, timezone.now()
    if game is None or game.match.due_at is None or game.match.due_at > now:
        return
    match = game.match
    if game.on_the_clock and now - game.match.due_at > OUTAGE and not match.turn_restarted:
        assert match.turn_seconds is not None
        match.due_at = now + timedelta(seconds=match.turn_seconds)
        match.turn_restarted = True
        match.save(update_fields=["due_at", "turn_restarted"])
    else:
        flow.step(game)
        flow.carry_on(table, game)
    publish(table)


def advance_all() -> None:
    due = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for match_id, code in due.values_list("pk", "room__code"):
        try:
            advance(code)
        except Exception:
            logger.exception("Could not advance match %s", match_id)
