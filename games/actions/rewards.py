"""Pays for finished matches. Safe to call at any time, from any number of processes."""

import logging

from django.db import transaction

from accounts import ledger
from games import rewards
from games.models import Match
from games.queries.tables import read_game

from .changes import lock_table, publish

logger = logging.getLogger(__name__)


@transaction.atomic
def pay(match_id: int) -> None:
    match = Match.objects.select_related("room").get(pk=match_id)
    lock_table(match.room.code)
    if not Match.objects.filter(pk=match_id, awaiting_payment=True).update(awaiting_payment=False):
        return
    game = read_game(match)
    # Balances are locked in one order, so that two payments cannot deadlock.
    for user_id, seat in sorted((p.user_id, p.seat) for p in game.players if p.user_id):
        for reward in rewards.earned(game.position, seat, game.people):
            ledger.credit(user_id, match.ledger_source, reward.reason, reward.xp, reward.gems)
    publish(lock_table(match.room.code))


def pay_all() -> None:
    for match_id in Match.objects.filter(awaiting_payment=True).values_list("pk", flat=True):
        try:
            pay(match_id)
        except Exception:
            logger.exception("Could not pay for match %s", match_id)
