"""The tables that this process is showing."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings

from accounts import logins
from games.queries.tables import read_versions
from games.table import Table

from . import pubsub
from .threads import in_thread
from .watched import WatchedTable, Watcher

logger = logging.getLogger(__name__)

T = TypeVar("T")

HEARTBEAT_SECONDS = 5
SLICES = 10


class Hub:
    def __init__(self) -> None:
        self.tables: dict[str, WatchedTable] = {}
        self._listener = pubsub.Listener(self._heard_of, self.reload_pages_of)
        self._dismissals: set[asyncio.Task[None]] = set()
        self._heartbeat: asyncio.Task[None] | None = None

    async def watch(self, table: Table, watcher: Watcher) -> None:
        """Send `watcher` the whole table now, and again after every change."""
        self._heartbeat = self._heartbeat or asyncio.create_task(self._beat_forever())
        code = table.room.code
        if watched := self.tables.get(code):
            watched.offer(table)
            watched.add(watcher)
        else:
            self.tables[code] = WatchedTable(table)
            self.tables[code].add(watcher)
            # A change may have come between reading the table and listening for it.
            await self._catch_up([code])

    async def unwatch(self, code: str, watcher: Watcher) -> None:
        watched = self.tables[code]
        del watched.shown[watcher]
        if not watched.shown:
            self.tables.pop(code).close()
            await self._listener.unfollow(code)

    def call_soon(self, function: Callable[[T], None], argument: T) -> bool:
        """From any thread. False in a process that has never had a watcher."""
        if self._heartbeat:
            self._heartbeat.get_loop().call_soon_threadsafe(function, argument)
        return self._heartbeat is not None

    def announce(self, table: Table) -> None:
        if watched := self.tables.get(table.room.code):
            watched.offer(table)
        pubsub.outbox.tell(table.room.code, table.room.version)

    def reload_pages_of(self, user_id: int) -> None:
        for watched in self.tables.values():
            for watcher in watched.shown:
                if watcher.user_id == user_id:
                    self._dismissals.add(task := asyncio.create_task(watcher.dismiss()))
                    task.add_done_callback(self._dismissals.discard)

    def _heard_of(self, code: str, version: int) -> None:
        if watched := self.tables.get(code):
            watched.heard_of(version)

    async def _catch_up(self, codes: list[str]) -> None:
        try:
            await self._listener.follow(code for code in codes if code in self.tables)
            for code, version in (await in_thread(read_versions, codes)).items():
                self._heard_of(code, version)
        except Exception:
            logger.exception("Could not check for missed changes")

    async def _beat_forever(self) -> None:
        """Heals missed changes, and lets each page tell a quiet table from a dead socket."""
        checks: dict[int, asyncio.Task[None]] = {}
        while True:
            # A slice at a time, so that thousands of tables cause no pause.
            for part in range(SLICES):
                await asyncio.sleep(HEARTBEAT_SECONDS / SLICES)
                tables = [
                    each for each in self.tables.values() if each.table.room.pk % SLICES == part
                ]
                for watched in tables:
                    await watched.send_heartbeat()
                if tables and (part not in checks or checks[part].done()):
                    checks[part] = asyncio.create_task(self._check(tables))

    async def _check(self, tables: list[WatchedTable]) -> None:
        await self._catch_up([watched.table.room.code for watched in tables])
        watchers = [watcher for watched in tables for watcher in watched.shown]
        try:
            ended = await in_thread(logins.ended, {each.login for each in watchers if each.login})
            for watcher in watchers:
                if watcher.login in ended:
                    await watcher.dismiss()
        except Exception:
            logger.exception("Could not check for ended sessions")


hub = Hub()


def broadcast(table: Table, **signal: Any) -> None:
    """Called on the thread that committed, which is never the event loop's."""
    if not hub.call_soon(hub.announce, table):
        pubsub.tell(table.room.code, table.room.version)


def show_notice(user_id: int, **signal: Any) -> None:
    """Their open tables reload, and so show the notice or the suspension."""
    if settings.EMBEDDED:
        hub.call_soon(hub.reload_pages_of, user_id)
    else:
        pubsub.tell_of_notice(user_id)
