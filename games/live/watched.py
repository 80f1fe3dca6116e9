"""A table that has a socket open on it in this process."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from django.utils import timezone

from accounts.logins import Login
from games.actions import clock, steps
from games.actions.fast_path import FastPath
from games.errors import Refused
from games.models import Room
from games.queries.outages import read_outages
from games.queries.queues import seated_elsewhere
from games.queries.tables import read_table
from games.queries.visibility import scene_of, viewer_of
from games.rendering.cache import in_language
from games.rendering.table.frames import Frames
from games.rendering.table.regions import Region
from games.table import Table
from games.threads import in_thread

from .supervisor import Supervisor

FRAMES_AT_ONCE = 50


class Watcher(Protocol):
    user_id: int | None
    login: Login | None
    language: str
    on_big_screen: bool

    async def show(self, message: str) -> None: ...

    async def reload(self) -> None: ...


class Shown(NamedTuple):
    """What a watcher was last sent."""

    version: int | None = None
    screen: Region | None = None


class WatchedTable:
    """This process's one copy of a table, and the task that keeps its watchers up to date.

    The task also wakes at the table's deadline. That makes bots prompt, and keeps a watched game
    moving while Celery is down.
    """

    def __init__(self, table: Table, fast_path: FastPath, supervisor: Supervisor) -> None:
        self._supervisor, self.closed = supervisor, False
        self.table, self.code, self._fast_path = table, table.room.code, fast_path
        self.watchers: dict[Watcher, Shown] = {}
        self._latest_version = table.room.version
        self._quiet = True
        self._wake = asyncio.Event()
        self._task = supervisor.repeat("table", self._update)

    def add(self, watcher: Watcher) -> None:
        self.watchers[watcher] = Shown()
        self._wake.set()

    def close(self) -> None:
        """Stop showing the table. Any watchers that are left reload their pages."""
        self.closed = True
        self._task.cancel()
        for watcher in self.watchers:
            self._supervisor.run_once(watcher.reload())

    def on_table(self, table: Table) -> None:
        """Take this table, unless it is older. Commits can be reported out of order."""
        if table.room.version >= self.table.room.version:
            self.table = table
            self._wake.set()

    def on_remote_version(self, version: int) -> None:
        """Note that the database has this version, so that the table is read again if need be."""
        if version > max(self._latest_version, self.table.room.version):
            self._latest_version = version
            self._wake.set()

    async def take_step(self, command: steps.Command) -> None:
        """Decide a step on the copy that is held here, and store it. Raises Refused."""
        try:
            await self._fast_path.store(steps.decide(self.table, command))
        except (Refused, steps.VersionConflict):
            # The copy may be out of date, so only the locked path can refuse for certain.
            await in_thread(steps.take, self.code, command)

    async def send_heartbeat(self) -> None:
        """Send a heartbeat, unless a frame has gone out to everyone since the last one."""
        quiet, self._quiet = self._quiet, True
        for watcher in list(self.watchers) if quiet else ():
            await watcher.show("{}")

    async def _update(self) -> None:
        """Bring the watchers up to date, and then wait for a change or for the deadline."""
        self._wake.clear()
        if self.table.room.version < self._latest_version:
            await self._read_afresh()
        if self.table.room.gathering:
            await self._reload_the_moved()
        await self._send_frames()
        due_at = self.table.due_at
        seconds = (due_at - timezone.now()).total_seconds() if due_at else None
        try:
            async with asyncio.timeout(seconds):
                await self._wake.wait()
        except TimeoutError:
            await self._meet_deadline()

    async def _meet_deadline(self) -> None:
        game = self.table.game
        outages = await in_thread(read_outages) if game and game.turn_seconds else []
        tick = partial(clock.tick, outages=outages)
        try:
            await self._fast_path.store(steps.decide(self.table, tick))
        except (Refused, steps.VersionConflict):
            # Either the deadline is matchmaking's, or another process got there first.
            with suppress(Refused):
                await in_thread(clock.advance, self.code)
            await self._read_afresh()

    async def _read_afresh(self) -> None:
        held = self.table.room.version
        with suppress(Room.DoesNotExist):
            if (table := await in_thread(read_table, self.code)).room.version >= held:
                return self.on_table(table)
        # The room has been deleted, or a backup has been restored under this process.
        return self.close()

    async def _reload_the_moved(self) -> None:
        """Reload the page of anyone whom Quick Play has moved, which takes it to their table."""
        watchers = list(self.watchers)
        moved = await in_thread(seated_elsewhere, self.table, [each.user_id for each in watchers])
        for watcher in watchers:
            if watcher.user_id in moved:
                await watcher.reload()

    async def _send_frames(self) -> None:
        table, version = self.table, self.table.room.version
        behind = [watcher for watcher, shown in self.watchers.items() if shown.version != version]
        self._quiet &= len(behind) < len(self.watchers)
        for language in {watcher.language for watcher in behind}:
            with in_language(language):
                await self._send(table, [each for each in behind if each.language == language])

    async def _send(self, table: Table, watchers: list[Watcher]) -> None:
        frames = Frames(scene_of(table))
        for nth, watcher in enumerate(watchers, 1):
            # A crowd of spectators must not hold up the other tables.
            if nth % FRAMES_AT_ONCE == 0:
                await asyncio.sleep(0)
            if last := self.watchers.get(watcher):
                # If this frame fails, the others still get theirs, and the next one is whole.
                self.watchers[watcher] = Shown(table.room.version)
                viewer = viewer_of(table, watcher.user_id, watcher.on_big_screen)
                frame, screen = frames.for_viewer(viewer, last.screen)
                await watcher.show(frame)
                if watcher in self.watchers:
                    self.watchers[watcher] = Shown(table.room.version, screen)
