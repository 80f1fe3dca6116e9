"""Settles each won match once. It is safe to call at any time, from any number of processes.

The setting MATCH_SETTLEMENT_STEPS lists the steps in order, and another app adds its own there.
Each is called with the `Game`. They share one transaction, in which the room and the players'
balances are locked, so if one fails then none has happened and a later sweep tries again.
"""

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from accounts import ledger
from games.models import Room
from games.queries.tables import lock_room, read_game

from .changes import publish
from .sweeps import sweep


@transaction.atomic
def settle(code: str) -> None:
    """Settle the room's matches that are waiting for it, oldest first."""
    room = lock_room(code)
    for match in room.matches.filter(awaiting_payment=True).order_by("pk"):
        match.awaiting_payment = False
        match.save(update_fields=["awaiting_payment"])
        game = read_game(match)
        # A user's balance is also the lock on their career and achievements.
        ledger.lock(game.user_ids.values())
        for path in settings.MATCH_SETTLEMENT_STEPS:
            import_string(path)(game)
        publish(room)


def settle_all() -> None:
    waiting = Room.objects.filter(matches__awaiting_payment=True)
    sweep(waiting.order_by("matches__finished_at"), settle)
