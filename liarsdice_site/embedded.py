"""Embedded mode, in which one process has the data to itself and stands in for Celery beat."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils.module_loading import import_string
from filelock import FileLock, Timeout

from games.live.hub import Hub
from games.threads import in_thread


@contextmanager
def sole_use() -> Iterator[None]:
    """Lock the data folder. Two servers on one database would not hear of each other's moves."""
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
def start_sweeps() -> None:
    """Run beat's schedule on the server's event loop. Only the first call does anything."""
    for name, entry in settings.CELERY_BEAT_SCHEDULE.items():
        job = partial(_run_and_wait, import_string(entry["task"]), entry["schedule"])
        Hub.start().supervisor.repeat(name, job)


async def _run_and_wait(task: Any, seconds: float) -> None:
    await in_thread(task.run)
    await asyncio.sleep(seconds)
