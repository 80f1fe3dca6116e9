"""Bots finishing a match with no pauses. It can take hundreds of steps, so it goes in stretches."""

import logging
from time import monotonic

from games.batches import paced_transaction
from games.models import Match

from . import flow
from .changes import bump_version, lock_table, publish

logger = logging.getLogger(__name__)

# After this long a sweep leaves the rest to the next one, so that a worker can stop promptly.
SWEEP_SECONDS = 2
# No player is waiting for a deserted match, so it can go slowly.
DESERTED_REST_RATIO = 6


def play_out(match: Match) -> None:
    unfinished = True
    while unfinished:
        with paced_transaction():
            unfinished = _play_stretch(match)


def play_out_deserted() -> None:
    """Finish the matches that every person has left."""
    deadline = monotonic() + SWEEP_SECONDS
    deserted = Match.objects.filter(deserted=True, finished_at=None)
    for match in deserted.select_related("room").order_by("pk")[:100]:
        unfinished = True
        try:
            while unfinished and monotonic() < deadline:
                with paced_transaction(DESERTED_REST_RATIO):
                    unfinished = _play_stretch(match)
        except Exception:
            logger.exception("Could not play out match %s", match.pk)


def _play_stretch(match: Match) -> bool:
    """Returns whether there is more to play. Watchers are sent only the end."""
    table = lock_table(match.room.code)
    game = table.live_game
    if game is None or game.match != match:
        return False
    flow.play_stretch(table, game)
    if game.position.over:
        publish(table)
        return False
    bump_version(table)
    return True
