"""Has a web process keep saying that it is up, so that the clock can allow for outages."""

import asyncio
from contextlib import suppress
from functools import cache

from django.db import OperationalError

from games import timing
from games.actions import uptime
from games.live.hub import Hub
from games.threads import in_thread


@cache
def start_noting() -> None:
    """Start the task on the server's event loop. Only the first call does anything."""
    Hub.start().supervisor.repeat("uptime", _note_and_wait)


async def _note_and_wait() -> None:
    # The missing note is what records an outage of the database, and /healthz reports it.
    with suppress(OperationalError):
        await in_thread(uptime.note)
    await asyncio.sleep(timing.UPTIME_NOTES)
