"""The one way in which a match moves on: decide a step, store it, and then announce it.

People, bots and the clock all come here, whether the table was read under the room's lock or is
the copy that the live layer holds.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games import signals
from games.models import Match, Player, Room
from games.queries.tables import limit_lock_waits
from games.table import Game, Table

from .changes import lock_table, require_game

# A command changes the game that it is given, in memory only, or raises Refused.
Command = Callable[[Table, Game], None]


class VersionConflict(Exception):
    """The room has changed since the step was decided. Nothing was stored."""


@dataclass(frozen=True)
class Step:
    """What a command did to a game. `table` has the next version, and `after` is its game."""

    table: Table
    before: Game
    after: Game

    @property
    def ends_match(self) -> bool:
        return self.after.match.finished_at is not None

    @property
    def changed_players(self) -> list[Player]:
        pairs = zip(self.before.players, self.after.players, strict=True)
        return [after for before, after in pairs if after is not before]


@transaction.atomic
def take(code: str, command: Command) -> None:
    """Decide and store a step under the room's lock. Raises Refused."""
    store(decide(lock_table(code), command))


def decide(table: Table, command: Command) -> Step:
    """Run the command on a copy of the table, without touching the database. Raises Refused."""
    before = require_game(table)
    history = before.history.branch()
    after = Game(history.match, before.players.copy(), history)
    table = replace(table, room=copy(table.room), game=after)
    table.room.version += 1
    command(table, after)
    return Step(table, before, after)


def store(step: Step, announce: bool = True) -> None:
    """Write a step with the ORM, exactly as it was decided. Raises VersionConflict."""
    room = step.table.room
    with transaction.atomic(savepoint=False):
        limit_lock_waits()
        unchanged = Room.objects.filter(pk=room.pk, version=room.version - 1)
        if stored := unchanged.update(version=room.version, changed_at=timezone.now()):
            _write_rows(step)
    if not stored:
        raise VersionConflict
    if announce:
        transaction.on_commit(partial(after_commit, step))


def after_commit(step: Step) -> None:
    """Tell the rest of the site of a step, however it was stored."""
    table, position = step.table, step.after.position
    if step.ends_match:
        # The end of a match changes the seats too, so watchers read the table afresh.
        signals.room_changed.send_robust(Room, room=table.room, table=None)
        signals.match_finished.send_robust(Match, match=step.after.match)
        return
    signals.room_changed.send_robust(Room, room=table.room, table=table)
    if position.to_move is not None and position.turn != step.before.position.turn:
        signals.turn_began.send_robust(Match, table=table)


def _write_rows(step: Step) -> None:
    step.after.history.save()
    for player in step.changed_players:
        player.save(update_fields=["timeouts", "away_since"])
    if step.ends_match:
        _update_seats(step.table.room, step.after)


def _update_seats(room: Room, game: Game) -> None:
    """Bring the room's seats up to date with a match that has just ended."""
    if not game.match.abandoned:
        winner = game.players[game.position.still_in[0]]
        room.seats.filter(players=winner).update(wins=F("wins") + 1)
        # Someone who sat down during the match, and has since gone, must ask to play again.
        room.seats.exclude(disconnected_at=None).update(wants_rematch=False)
    elif not room.traits.hosted:
        room.seats.all().delete()
