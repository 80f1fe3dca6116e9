"""The live layer of one web process."""

import asyncio
import logging
from functools import partial
from time import monotonic
from typing import Any, ClassVar

from channels.layers import get_channel_layer
from django.db import DatabaseError

from accounts import logins
from games.actions.fast_path import FastPath
from games.models import Room
from games.queries.tables import read_versions
from games.table import Table
from games.threads import in_thread

from . import pubsub
from .presence import Leases
from .supervisor import Supervisor
from .watched import WatchedTable, Watcher

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5
# The tables take their heartbeats in this many groups, so that thousands of them cause no pause.
GROUPS = 10


class Hub:
    """Holds the watched tables, and runs every background task under one supervisor."""

    running: ClassVar["Hub | None"] = None

    @classmethod
    def start(cls) -> "Hub":
        """Return the hub, starting it on the current event loop if it is not yet running."""
        cls.running = cls.running or cls()
        return cls.running

    def __init__(self) -> None:
        self.tables: dict[str, WatchedTable] = {}
        self.supervisor, self.leases, self._fast_path = Supervisor(), Leases(), FastPath()
        self._pubsub = pubsub.PubSub(layer) if (layer := get_channel_layer()) else None
        self.supervisor.repeat("fast path", self._fast_path.store_next_batch)
        self.supervisor.repeat("presence", self.leases.update)
        for group in range(GROUPS):
            self.supervisor.repeat("heartbeat", partial(self._send_heartbeats, group))
            self.supervisor.repeat("check", partial(self._check, group))
        if self._pubsub:
            self.supervisor.repeat("publish", self._pubsub.send_queued)
            self.supervisor.repeat("subscribe", partial(self._receive, self._pubsub))

    async def stop(self) -> None:
        Hub.running = None
        await self.supervisor.stop()
        await self.leases.release()
        await self._fast_path.close()

    def watch(self, table: Table, watcher: Watcher) -> WatchedTable:
        """Send the watcher the whole table now, and what has changed after every change."""
        if (watched := self.tables.get(table.room.code)) and not watched.closed:
            watched.on_table(table)
        else:
            watched = WatchedTable(table, self._fast_path, self.supervisor)
            self.tables[watched.code] = watched
            # A change may have come between reading the table and listening for it.
            self.supervisor.run_once(self._catch_up([watched]))
        watched.add(watcher)
        return watched

    def unwatch(self, watched: WatchedTable, watcher: Watcher) -> None:
        del watched.watchers[watcher]
        if not watched.watchers:
            watched.close()
            if self.tables.get(watched.code) is watched:
                del self.tables[watched.code]
                if self._pubsub:
                    self.supervisor.run_once(self._pubsub.unfollow(watched.code))

    def announce(self, code: str, version: int, table: Table | None) -> None:
        """Show a change that this process has committed, and tell the other processes of it."""
        if (watched := self.tables.get(code)) and table:
            watched.on_table(table)
        elif watched:
            watched.on_remote_version(version)
        if self._pubsub:
            self._pubsub.queue_version(code, version)

    def reload_pages_of(self, user_id: int) -> None:
        for watched in self.tables.values():
            for watcher in watched.watchers:
                if watcher.user_id == user_id:
                    self.supervisor.run_once(watcher.reload())

    async def _receive(self, channel: pubsub.PubSub) -> None:
        message = await channel.receive()
        if "user" in message:
            self.reload_pages_of(message["user"])
        elif watched := self.tables.get(message["code"]):
            watched.on_remote_version(message["version"])

    async def _wait_for_turn_of(self, group: int) -> list[WatchedTable]:
        await asyncio.sleep((HEARTBEAT_SECONDS * group / GROUPS - monotonic()) % HEARTBEAT_SECONDS)
        return [each for each in self.tables.values() if each.table.room.pk % GROUPS == group]

    async def _send_heartbeats(self, group: int) -> None:
        """Let each page tell a quiet table from a dead socket."""
        for watched in await self._wait_for_turn_of(group):
            await watched.send_heartbeat()

    async def _check(self, group: int) -> None:
        """Find the changes that pubsub did not deliver, and the sessions that have ended."""
        if tables := await self._wait_for_turn_of(group):
            await self._catch_up(tables)
            watchers = [watcher for watched in tables for watcher in watched.watchers]
            ended = await in_thread(logins.ended, {each.login for each in watchers if each.login})
            for watcher in watchers:
                if watcher.login in ended:
                    await watcher.reload()

    async def _catch_up(self, tables: list[WatchedTable]) -> None:
        held = {watched.code: watched.table.room.version for watched in tables}
        if self._pubsub:
            await self._pubsub.follow(code for code in held if code in self.tables)
        try:
            stored = await in_thread(read_versions, list(held))
        except DatabaseError as error:
            logger.warning("Could not check for missed changes: %s", error)
            return
        for watched in tables:
            if stored.get(watched.code, -1) >= held[watched.code]:
                watched.on_remote_version(stored[watched.code])
            else:
                # The room has been deleted, or a backup has been restored under this process.
                watched.close()


def on_room_changed(room: Room, table: Table | None, **signal: Any) -> None:
    if hub := Hub.running:
        hub.supervisor.loop.call_soon_threadsafe(hub.announce, room.code, room.version, table)
    else:
        pubsub.send_version(room.code, room.version)


def on_notice(user_id: int, **signal: Any) -> None:
    """Reload the user's open tables, so that they show the notice or the suspension."""
    if get_channel_layer():
        pubsub.send_notice(user_id)
    elif hub := Hub.running:
        hub.supervisor.loop.call_soon_threadsafe(hub.reload_pages_of, user_id)
