import asyncio
import logging
from contextlib import suppress
from time import monotonic

from games.actions import presence

from .threads import in_thread

logger = logging.getLogger(__name__)

RENEW_SECONDS = presence.SOCKET_LEASE.total_seconds() / 3
RETRY_SECONDS = 1


class Attendance:
    """Keeps a lease for each of this process's sockets.

    One task does all the writing, so a renewal cannot bring a closed socket back.
    """

    def __init__(self) -> None:
        self._open: set[presence.Page] = set()
        self._stored: set[presence.Page] = set()
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def add(self, page: presence.Page) -> None:
        self._task = self._task or asyncio.create_task(self._run())
        self._open.add(page)
        self._changed.set()

    def discard(self, page: presence.Page) -> None:
        self._open.discard(page)
        self._changed.set()

    async def _run(self) -> None:
        renew_at = monotonic() + RENEW_SECONDS
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(renew_at - monotonic()):
                    await self._changed.wait()
            self._changed.clear()
            try:
                await self._store_changes()
                if monotonic() >= renew_at:
                    await in_thread(presence.renew_sockets, set(self._open))
                    renew_at = monotonic() + RENEW_SECONDS
            except Exception:
                logger.exception("Could not record who is connected")
                await asyncio.sleep(RETRY_SECONDS)
                self._changed.set()

    async def _store_changes(self) -> None:
        opened, closed = self._open - self._stored, self._stored - self._open
        if opened or closed:
            await in_thread(presence.note_sockets, opened, closed)
            self._stored = (self._stored | opened) - closed


attendance = Attendance()
