"""Stores steps that were decided without the room's lock, many tables' steps to a commit.

Steps that arrive during one commit share the next. A step that its batch did not store is stored by
itself, unchanged.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import connection, connections, transaction

from games.history.sql import BatchStatement
from games.threads import in_thread

from . import steps
from .steps import Step

logger = logging.getLogger(__name__)


class FastPath:
    def __init__(self) -> None:
        self._writer = StatementWriter() if connection.vendor == "postgresql" else SQLiteWriter()
        self._waiting: dict[int, tuple[Step, asyncio.Future[bool]]] = {}
        self._arrived = asyncio.Event()

    async def store(self, step: Step) -> None:
        """Raises VersionConflict."""
        room_id = step.table.room.pk
        if room_id not in self._waiting and self._writer.can_write(step):
            stored: asyncio.Future[bool] = asyncio.Future()
            self._waiting[room_id] = step, stored
            self._arrived.set()
            if await asyncio.shield(stored):
                return
        await in_thread(steps.store, step)

    async def store_next_batch(self) -> None:
        await self._arrived.wait()
        self._arrived.clear()
        batch, self._waiting = self._waiting, {}
        try:
            stored = await self._writer.write([step for step, _answer in batch.values()])
        except Exception:
            # One bad step must not make every table wait for this task to be restarted.
            logger.exception("Could not store a batch of steps")
            stored = []
        for room_id, (_step, answer) in batch.items():
            answer.set_result(room_id in stored)

    async def close(self) -> None:
        await self._writer.close()


class StatementWriter(BatchStatement):
    """Writes a batch to PostgreSQL in one statement."""

    def can_write(self, step: Step) -> bool:
        """The statement writes a move, a roll and the next deadline, and nothing else."""
        resumed = step.before.match.paused != step.after.match.paused
        plain = not (step.ends_match or step.changed_players or resumed)
        return plain and step.after.history.has_one_move_or_roll

    async def write(self, batch: list[Step]) -> list[int]:
        """Return the ids of the rooms whose steps are known to be stored."""
        stored = await self.store((step.after.history, step.table.room.version) for step in batch)
        for step in batch:
            if step.table.room.pk in stored:
                steps.after_commit(step)
        return stored


class SQLiteWriter:
    """Writes a batch to SQLite in one transaction.

    It has a thread of its own, which keeps its connection. Opening one costs more than a step.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    def can_write(self, step: Step) -> bool:
        return True

    async def write(self, batch: list[Step]) -> list[int]:
        return await asyncio.wrap_future(self._thread.submit(self._write, batch))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(connections.close_all))

    @transaction.atomic
    def _write(self, batch: list[Step]) -> list[int]:
        stored = []
        for step in batch:
            with suppress(steps.VersionConflict):
                steps.store(step)
                stored.append(step.table.room.pk)
        return stored
