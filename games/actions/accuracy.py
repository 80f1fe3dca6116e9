"""Writes each user's accuracy in finished matches, for the chart on their profile.

It is no part of settlement, so a reward never waits for it. Grading twice gives the same figures,
so it takes no lock.
"""

import logging
from time import monotonic, sleep

from django.db import DatabaseError, transaction

from games import history
from games.batches import rest_after
from games.evaluator import grading
from games.models import Match, Player

logger = logging.getLogger(__name__)

# A sweep leaves any more matches than this to the next one.
BATCH = 10


def grade_latest() -> None:
    """Grade the newest matches first, so that a long history does not hold up today's."""
    waiting = Match.objects.filter(graded=False, finished_at__isnull=False, awaiting_payment=False)
    for match in waiting.order_by("-pk")[:BATCH]:
        began = monotonic()
        _grade(match)
        sleep(rest_after(began))


def _grade(match: Match) -> None:
    players = Player.objects.filter(match=match, user__isnull=False)
    seats = list(players.values_list("seat", flat=True))
    try:
        made = grading.decisions(list(history.positions(match)), seats)
    except DatabaseError:
        raise
    except Exception:
        # The match is still marked, or it would be tried again for ever, ahead of older ones.
        logger.exception("Could not grade match %s", match.pk)
        made = []
    with transaction.atomic():
        Match.objects.filter(pk=match.pk).update(graded=True)
        for seat in seats:
            players.filter(seat=seat).update(accuracy=grading.accuracy(made, seat))
