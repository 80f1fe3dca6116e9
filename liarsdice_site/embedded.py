"""Stands in for Celery beat when everything runs in one process."""

import asyncio
import logging
from contextvars import Context
from functools import cache

from django.conf import settings

from games.actions import clock, presence, rewards
from games.live.threads import in_thread

logger = logging.getLogger(__name__)


@cache
def start_sweeps() -> asyncio.Task[None]:
    """Start the sweeps on the server's loop. The cache keeps it to one task, and keeps it alive."""
    return asyncio.get_event_loop().create_task(_sweep_forever(), context=Context())


async def _sweep_forever() -> None:
    while True:
        for sweep in (clock.advance_all, rewards.pay_all, presence.recount_all):
            try:
                await in_thread(sweep)
            except Exception:
                logger.exception("The sweep %s failed", sweep.__name__)
        await asyncio.sleep(settings.SWEEP_SECONDS)
