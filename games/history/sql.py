"""The only hand-written SQL: one statement that stores a step for each of many tables.

It is a compare-and-swap on each room's version, and never waits for a lock. It needs PostgreSQL.
"""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

import orjson
import psycopg
from django.db import connection

from . import History

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
# The planner expects 100 steps, and for that many would read the whole of a small table. Nothing
# here outlasts its transaction, because PgBouncer lends the connection to others in between.
STORE = """
SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off;
SET LOCAL jit = off;
WITH step AS MATERIALIZED (
    SELECT step.* FROM json_to_recordset(%s::json) AS step(
        room bigint, version int, match bigint, match_turn int, due_at timestamptz, round bigint,
        turn int, seat int, kind text, quantity int, face int, auto bool, loser int, places json,
        number int, opener int, cups json
    )
    JOIN games_room room ON room.id = step.room AND room.version = step.version - 1
    FOR NO KEY UPDATE OF room SKIP LOCKED
), rooms AS (
    UPDATE games_room SET version = step.version, changed_at = now()
    FROM step WHERE id = step.room
), matches AS (
    UPDATE games_match SET turn = match_turn, due_at = step.due_at, turn_restarted = false
    FROM step WHERE id = step.match
), moves AS (
    INSERT INTO games_move (round_id, turn, seat, kind, quantity, face, auto, made_at)
    SELECT round, turn, seat, kind, quantity, face, auto, now() FROM step WHERE kind IS NOT NULL
), losers AS (
    UPDATE games_round SET loser = step.loser
    FROM step WHERE id = step.round AND step.loser IS NOT NULL
), places AS (
    UPDATE games_player player SET place = gone.value::int
    FROM step, json_each_text(step.places) gone
    WHERE match_id = step.match AND player.seat = gone.key::int
), rolls AS (
    INSERT INTO games_round (match_id, number, opener)
    SELECT match, number, opener FROM step WHERE number IS NOT NULL
    RETURNING id, match_id
), cups AS (
    INSERT INTO games_cup (round_id, seat, faces)
    SELECT rolls.id, cup.key::int, cup.value
    FROM rolls JOIN step ON match = match_id, json_each_text(step.cups) cup
)
SELECT room, coalesce(rolls.id, round) FROM step LEFT JOIN rolls ON match = match_id
"""


class BatchStatement:
    """Runs the statement on a connection of its own, without leaving the event loop."""

    def __init__(self) -> None:
        self._connection: psycopg.AsyncConnection[Any] | None = None

    async def store(self, steps: Iterable[tuple[History, int]]) -> list[int]:
        """Store each branch with its room's next version. Return the rooms known to be stored."""
        histories, rows = {}, []
        for history, version in steps:
            histories[history.match.room_id] = history
            rows.append(history.as_row() | {"version": version})
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self._connection = self._connection or await _connect()
                batch = orjson.dumps(rows, option=orjson.OPT_NON_STR_KEYS).decode()
                cursor = await self._connection.execute(STORE, [batch])
                await cursor.set_result(-1)
                stored = await cursor.fetchall()
        except (psycopg.Error, TimeoutError) as error:
            # Only the error's type is logged, because its text could quote the dice.
            logger.warning("Could not store %d steps: %s", len(rows), type(error).__name__)
            await self.close()
            return []
        for room_id, round_id in stored:
            histories[room_id].round_id = round_id
        return [room_id for room_id, _round_id in stored]

    async def close(self) -> None:
        if self._connection:
            await self._connection.close()
        self._connection = None


async def _connect() -> psycopg.AsyncConnection[Any]:
    django_only = ("context", "cursor_factory", "prepare_threshold")
    given = {k: v for k, v in connection.get_connection_params().items() if k not in django_only}
    # With client-side binding, several statements go in one message and share its transaction.
    return await psycopg.AsyncConnection.connect(
        **given, autocommit=True, cursor_factory=psycopg.AsyncClientCursor
    )
