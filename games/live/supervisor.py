"""The owner of the live layer's background tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from math import inf
from time import monotonic

from django.conf import settings
from django.db import OperationalError
from django.urls import set_script_prefix

logger = logging.getLogger(__name__)

RESTART_SECONDS = 1
# A task that dies twice within this long is reported as failing, for as long again.
FAILING_SECONDS = 10

Job = Callable[[], Awaitable[None]]


class Supervisor:
    """Starts tasks, restarts one that dies, reports those that keep dying, and stops them all."""

    def __init__(self) -> None:
        self.loop = asyncio.get_event_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._failing_until: dict[str, float] = {}

    def repeat(self, name: str, job: Job) -> asyncio.Task[None]:
        """Run the job again and again until it is cancelled. The job does its own waiting."""
        return self.run_once(self._keep_running(name, job))

    def run_once(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        # A task takes nothing from the request that started it, but its links need the site's path.
        context = Context()
        context.run(set_script_prefix, settings.FORCE_SCRIPT_NAME or "/")
        task = self.loop.create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def failing(self) -> list[str]:
        """Return the names of the tasks that keep dying. Any thread may ask."""
        return [name for name, until in self._failing_until.copy().items() if monotonic() < until]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _keep_running(self, name: str, job: Job) -> None:
        last_death = -inf
        while True:
            try:
                await job()
            except (Exception, asyncio.CancelledError) as error:
                # A job can also die of awaiting something else that was cancelled.
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                logger.exception("The live task %r died, and will be restarted", name)
                # The health check reports an outage of the database by itself.
                if not isinstance(error, OperationalError):
                    if monotonic() - last_death < FAILING_SECONDS:
                        self._failing_until[name] = monotonic() + FAILING_SECONDS
                    last_death = monotonic()
                await asyncio.sleep(RESTART_SECONDS)
