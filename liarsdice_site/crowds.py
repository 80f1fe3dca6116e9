import asyncio
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

# Fewer than the database pool holds, so that some connections are always left for the tables.
PAGES_AT_ONCE = 8


class TakeTurns(BaseMiddleware):
    """Queues a burst of requests.

    Django would start a thread for each at once, and those left waiting for a database connection
    would time out.
    """

    def __init__(self, inner: Any) -> None:
        super().__init__(inner)
        self._places = asyncio.Semaphore(PAGES_AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if scope["path"].startswith((settings.STATIC_URL, "/healthz", "/metrics")):
            return await self.inner(scope, receive, send)
        async with self._places:
            return await self.inner(scope, receive, send)
