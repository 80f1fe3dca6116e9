"""Has a web process keep saying that it is up, so that the clock can allow for outages."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from channels.db import database_sync_to_async
from django.db import OperationalError

from games import timing
from games.actions import uptime
from games.live.hub import Hub

# It has a thread of its own, so that a queue of other work is not taken for an outage.
_note = database_sync_to_async(uptime.note, thread_sensitive=False, executor=ThreadPoolExecutor(1))


@cache
def start_noting() -> None:
    """Start the task on the server's event loop. Only the first call does anything."""
    Hub.start().supervisor.repeat("uptime", _note_and_wait)


async def _note_and_wait() -> None:
    # The missing note is what records an outage of the database, and /healthz reports it.
    with suppress(OperationalError):
        await _note()
    await asyncio.sleep(timing.UPTIME_NOTES)
