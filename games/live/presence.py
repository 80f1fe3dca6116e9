"""Keeps a lease in the database for each of this process's sockets."""

import asyncio
from contextlib import suppress
from time import monotonic

from django.db import DatabaseError

from games.actions import presence
from games.threads import in_thread

RENEW_SECONDS = presence.SOCKET_LEASE.total_seconds() / 3


class Leases:
    """One task does all the writing, so a renewal cannot bring a closed socket back."""

    def __init__(self) -> None:
        self._open: set[presence.Page] = set()
        self._stored: set[presence.Page] = set()
        self._changed = asyncio.Event()
        self._renew_at = monotonic() + RENEW_SECONDS

    def add(self, page: presence.Page) -> None:
        self._open.add(page)
        self._changed.set()

    def discard(self, page: presence.Page) -> None:
        self._open.discard(page)
        self._changed.set()

    async def update(self) -> None:
        """Store who has come and gone, renew if it is time, and then wait for more to do."""
        self._changed.clear()
        opened, closed = self._open - self._stored, self._stored - self._open
        if opened or closed:
            await in_thread(presence.note_sockets, opened, closed)
            self._stored = (self._stored | opened) - closed
        if monotonic() >= self._renew_at:
            await in_thread(presence.renew_sockets, self._open & self._stored)
            self._renew_at = monotonic() + RENEW_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(self._renew_at - monotonic()):
                await self._changed.wait()

    async def release(self) -> None:
        """End every lease, as the process stops. Without a database, they run out by themselves."""
        if pages := self._open | self._stored:
            with suppress(DatabaseError):
                await in_thread(presence.note_sockets, (), pages)
