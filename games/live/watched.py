import asyncio
import logging
from contextlib import suppress
from itertools import islice
from time import monotonic
from typing import NamedTuple, Protocol

from django.utils import timezone

from accounts.logins import Login
from games.actions import clock, play, shortcut
from games.queries.tables import read_table
from games.queries.visibility import scene_after_steps, scene_of, viewer_of
from games.rendering.cache import OwnParts
from games.rendering.table.frames import Frames
from games.rules import Move
from games.table import Table

from . import pubsub
from .threads import in_thread

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
FRAMES_AT_ONCE = 50
# A frame says how long is left of the turn, so one drawn ahead does not keep.
FRESH_SECONDS = 0.1


class Watcher(Protocol):
    user_id: int | None
    login: Login | None

    async def show(self, message: str) -> None: ...

    async def dismiss(self) -> None: ...


class Shown(NamedTuple):
    """The last frame that a watcher was sent."""

    version: int | None = None
    turn_token: str = ""


class WatchedTable:
    """This process's one copy of a table, and the task that keeps its watchers up to date.

    The task also wakes at the table's deadline. That makes bots prompt, and keeps a watched game
    moving while Celery is down.
    """

    # Of the whole process. While it is that busy, a frame drawn ahead would only be drawn again.
    commits_are_slow = False

    def __init__(self, table: Table) -> None:
        self.table = table
        self.shown: dict[Watcher, Shown] = {}
        self._scene, self._seats, self._own_parts = scene_of(table), table.seats, OwnParts()
        self._drawn_ahead: tuple[Table, Frames] | None = None
        self._latest_version = table.room.version
        self._quiet = True
        self._wake = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def add(self, watcher: Watcher) -> None:
        self.shown[watcher] = Shown()
        self._wake.set()

    def close(self) -> None:
        self._task.cancel()

    def offer(self, table: Table) -> None:
        """Commits can be reported out of order, so only a newer table is taken."""
        if table.room.version > self.table.room.version:
            self.table = table
            self._wake.set()

    def heard_of(self, version: int) -> None:
        if version > max(self._latest_version, self.table.room.version):
            self._latest_version = version
            self._wake.set()

    async def make_move(self, user_id: int | None, turn_token: str, move: Move) -> None:
        """Raises Refused."""
        began, meanwhile = monotonic(), None if WatchedTable.commits_are_slow else self._draw_ahead
        committed = await shortcut.make_move(self.table, user_id, turn_token, move, meanwhile)
        WatchedTable.commits_are_slow = monotonic() - began > FRESH_SECONDS
        if WatchedTable.commits_are_slow:
            self._drawn_ahead = None
        if not self._took(committed):
            await in_thread(play.make_move, self.table.room.code, user_id, turn_token, move)

    async def send_heartbeat(self) -> None:
        """Unless a frame has done its job since the last one."""
        quiet, self._quiet = self._quiet, True
        for watcher in list(self.shown) if quiet else ():
            await watcher.show("{}")

    def _took(self, committed: Table | None) -> bool:
        if committed:
            self.offer(committed)
            pubsub.outbox.tell(committed.room.code, committed.room.version)
        return committed is not None

    async def _run(self) -> None:
        while True:
            try:
                await self._wait_for_change()
                await self._send_frames()
            except Exception:
                logger.exception("Could not update room %s", self.table.room.pk)
                await asyncio.sleep(RETRY_SECONDS)
                self._wake.set()

    async def _wait_for_change(self) -> None:
        code, version = self.table.room.code, self.table.room.version
        with suppress(TimeoutError):
            async with asyncio.timeout(self._seconds_until_due()):
                await self._wake.wait()
        due = not self._wake.is_set()
        self._wake.clear()
        if due and not self._took(await shortcut.advance(self.table)):
            await in_thread(clock.advance, code)
        # If the deadline changed nothing, another process got there first.
        if self.table.room.version < max(self._latest_version, version + due):
            self.offer(await in_thread(read_table, code))

    def _seconds_until_due(self) -> float | None:
        due_at = self.table.due_at
        return (due_at - timezone.now()).total_seconds() if due_at else None

    async def _send_frames(self) -> None:
        table, version = self.table, self.table.room.version
        behind = [watcher for watcher, shown in self.shown.items() if shown.version != version]
        if not behind:
            return
        self._quiet &= len(behind) < len(self.shown)
        ahead, self._drawn_ahead = self._drawn_ahead, None
        # Not by version: a draft that was never stored shares its number with the step that was.
        frames = ahead[1] if ahead and ahead[0] is table else self._draw(table)
        now_shown = Shown(version, frames.scene.turn_token)
        for sent, watcher in enumerate(behind, 1):
            # A crowd of spectators must not hold up the other tables.
            if sent % FRAMES_AT_ONCE == 0:
                await asyncio.sleep(0)
            if last := self.shown.get(watcher):
                self.shown[watcher] = now_shown
                await watcher.show(
                    frames.message(viewer_of(table, watcher.user_id), last.turn_token)
                )

    def _draw_ahead(self, draft: Table) -> None:
        """Rendering takes about as long as a commit, so the two are done side by side."""
        if draft.seats is self._seats:
            frames = self._draw(draft)
            for watcher, last in islice(self.shown.items(), FRAMES_AT_ONCE):
                frames.message(viewer_of(draft, watcher.user_id), last.turn_token)
            self._drawn_ahead = draft, frames

    def _draw(self, table: Table) -> Frames:
        # Only the shortcut hands on the same seats. Any other change reads them afresh.
        if table.seats is not self._seats:
            self._scene, self._seats = scene_of(table), table.seats
        scene = self._scene
        if table.room.version != scene.version:
            scene = scene_after_steps(scene, table)
        return Frames(scene, self._own_parts)
