"""What the periodic sweeps share: no one room can hold up the rest."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.db import transaction

from games.models import Room

logger = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R")


def unless_locked(room_id: int, action: Callable[[T], R], argument: T) -> R | None:
    """Run the action under the room's lock. A locked or broken room waits for a later sweep."""
    try:
        with transaction.atomic():
            if Room.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=room_id):
                return action(argument)
    except Exception:
        logger.exception("Could not %s room %s", action.__name__, room_id)
    return None
