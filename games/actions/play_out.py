"""Has the bots finish a match with no pauses. That can take hundreds of turns, so it is paced."""

from time import monotonic

from django.db.models import Count, Window

from games.batches import paced_transaction
from games.models import Match, Room
from games.table import Table

from . import flow, steps
from .changes import lock_table
from .sweeps import BATCH, sweep

# After this long a sweep leaves the rest to the next one, so that a worker can stop promptly.
SWEEP_SECONDS = 2

_under_way: dict[int | None, object] = {}


def play_out(match: Match, user_id: int | None) -> None:
    """Finish the match now, unless this user already keeps a thread busy finishing one."""
    mine = object()
    if _under_way.setdefault(user_id, mine) is not mine:
        return
    try:
        while True:
            with paced_transaction():
                table = lock_table(match.room.code)
                if not table.live_game or table.live_game.match != match:
                    return
                _fast_forward(table)
    finally:
        del _under_way[user_id]


def play_out_deserted() -> None:
    """Finish the matches that every person has left. Someone who has left many goes last."""
    deadline = monotonic() + SWEEP_SECONDS
    deserted = Match.objects.filter(deserted=True, finished_at=None, players__bot="").annotate(
        backlog=Window(Count("pk"), partition_by="players__user")
    )
    for match in deserted.order_by("backlog", "pk")[:BATCH]:
        room = Room.objects.filter(matches=match, matches__finished_at=None)
        while monotonic() < deadline and sweep(room, _play_deserted, paced=True):
            pass


def _play_deserted(code: str) -> None:
    if (table := lock_table(code)).live_game:
        _fast_forward(table)


def _fast_forward(table: Table) -> None:
    step = steps.decide(table, flow.fast_forward)
    # Watchers are sent only the result.
    steps.store(step, announce=step.ends_match)
