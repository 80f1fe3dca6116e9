"""Ordinary steps, taken on a table that this process already holds, with no lock and no reads.

Each returns the table once the step is committed. None means that the caller must go the long way,
which also gives any refusal: the table held here may be out of date.

A step that cannot be stored here is thrown away, for example if it ends the match. A bot's move
that was drawn again for that reason would depend on hidden dice, so tables with a bot are left out.

`meanwhile` is given the draft while the database works. It must show it to nobody.
"""

import asyncio
from collections.abc import Callable
from copy import copy
from dataclasses import replace

from django.conf import settings
from django.utils import timezone

from games import timing
from games.errors import Refused
from games.rules import Move
from games.table import Game, Table

from . import flow, play


async def make_move(
    table: Table,
    user_id: int | None,
    turn_token: str,
    move: Move,
    meanwhile: Callable[[Table], None] | None = None,
) -> Table | None:
    if draft := _draft(table):
        try:
            game, seat = play.judge(draft, user_id, turn_token, move)
        except Refused:
            return None
        if not game.players[seat].timeouts:
            return await _commit(draft, game, meanwhile)
    return None


async def advance(table: Table) -> Table | None:
    """The roll that is due."""
    if (draft := _draft(table)) and (game := draft.game) and draft.due_at:
        on_time = 0 <= (timezone.now() - draft.due_at).total_seconds() < timing.OUTAGE
        all_here = not any(player.away_since for player in game.players)
        if on_time and all_here and not game.match.paused and game.turn_seconds is None:
            flow.step(game)
            return await _commit(draft, game)
    return None


def _draft(table: Table) -> Table | None:
    game = table.live_game
    if settings.EMBEDDED or game is None or any(player.bot for player in game.players):
        return None
    history = game.history.branch()
    # The seats are handed on, not copied: that tells a watched table that only the game moved.
    return replace(table, room=copy(table.room), game=Game(history.match, game.players, history))


async def _commit(
    draft: Table, game: Game, meanwhile: Callable[[Table], None] | None = None
) -> Table | None:
    flow.advance(draft, game)
    if game.position.over or not game.history.is_one_step_on:
        return None
    version = draft.room.version
    draft.room.version += 1
    if meanwhile:
        # A timer's turn comes after that of the task which sends the statement.
        asyncio.get_running_loop().call_later(0, meanwhile, draft)
    return draft if await game.history.save_if_unchanged(version) else None
