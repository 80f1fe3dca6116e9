"""Stands in for Celery beat when everything runs in one process."""

import asyncio
import logging
from contextvars import Context
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from games.live.threads import in_thread

logger = logging.getLogger(__name__)


@cache
def start_sweeps() -> list[asyncio.Task[None]]:
    """Run beat's schedule on the server's loop. The cache starts it once, and keeps it alive."""
    loop = asyncio.get_event_loop()
    return [
        loop.create_task(_repeat(entry["task"], entry["schedule"]), context=Context())
        for entry in settings.CELERY_BEAT_SCHEDULE.values()
    ]


async def _repeat(name: str, seconds: float) -> None:
    task = import_string(name)
    while True:
        try:
            await in_thread(task.run)
        except Exception:
            logger.exception("The sweep %s failed", name)
        await asyncio.sleep(seconds)
