"""How the periodic tasks share out their rooms, so that more workers do more work."""

import logging
from collections.abc import Callable
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from games.batches import paced_transaction

logger = logging.getLogger(__name__)

# A sweep leaves any more rooms than this to the next one.
BATCH = 100


def sweep(rooms: QuerySet[Any], action: Callable[[str], None], paced: bool = False) -> int:
    """Call the action with each room's code, under its lock. Return for how many it succeeded.

    Each transaction claims the first room that nobody else holds. A room that is locked, or whose
    action fails, waits for a later sweep and does not hold up the rest. A paced sweep rests
    after each room. On SQLite every sweep does, so that moves can get the write lock.

    Another model that has a `code`, such as a tournament, can be swept in the same way.
    """
    # On SQLite even an empty transaction would wait for the write lock.
    if not rooms.exists():
        return 0
    unlocked = rooms.select_for_update(of=["self"], no_key=True, skip_locked=True)
    atomic = paced_transaction if paced or connection.vendor == "sqlite" else transaction.atomic
    done, tried = 0, list[int]()
    while done < BATCH:
        with atomic():
            if (room := unlocked.exclude(pk__in=tried).first()) is None:
                break
            tried.append(room.pk)
            try:
                with transaction.atomic():
                    action(room.code)
                done += 1
            except Exception:
                logger.exception(
                    "Could not %s %s %s", action.__name__, room._meta.model_name, room.pk
                )
    return done
