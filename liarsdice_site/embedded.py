"""When everything runs in one process: it has the data to itself, and stands in for beat."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context
from functools import cache

from django.conf import settings
from django.core.management import CommandError
from django.utils.module_loading import import_string
from filelock import FileLock, Timeout

from games.live.threads import in_thread

logger = logging.getLogger(__name__)


@contextmanager
def sole_use() -> Iterator[None]:
    """Two servers on one database would not hear of each other's moves."""
    try:
        held = FileLock(settings.DATA_DIR / "server.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"A server is already using {settings.DATA_DIR}. "
            "Stop it, or set LIARSDICE_DATA_DIR to another folder."
        ) from None
    with held:
        yield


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
