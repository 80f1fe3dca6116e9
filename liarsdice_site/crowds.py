import asyncio
from typing import Any

from django.conf import settings

# Fewer than the database pool holds, so that some connections are always left for the tables.
PAGES_AT_ONCE = 8


class TakeTurns:
    """Queues a burst of requests.

    Django would start a thread for each at once, and those left waiting for a database connection
    would time out.
    """

    def __init__(self, inner: Any) -> None:
        self.inner = inner
        self._places = asyncio.Semaphore(PAGES_AT_ONCE)
        self._running: set[asyncio.Task[Any]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        task = asyncio.create_task(self._in_turn(scope, receive, send))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # Daphne cancels a request whose visitor has left, which would stop Django from handing
        # back its database connection. Django hears of the disconnect and winds up by itself.
        return await asyncio.shield(task)

    async def _in_turn(self, scope: Any, receive: Any, send: Any) -> Any:
        if scope["path"].startswith((settings.STATIC_URL, "/healthz", "/metrics")):
            return await self.inner(scope, receive, send)
        async with self._places:
            return await self.inner(scope, receive, send)
