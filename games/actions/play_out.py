"""Bots finishing a match with no pauses. It can take hundreds of steps, so it goes in stretches."""

from time import monotonic

from django.db.models import Count, Window

from games.batches import paced_transaction
from games.models import Match

from . import flow
from .changes import bump_version, lock_table, publish
from .sweeps import unless_locked

# After this long a sweep leaves the rest to the next one, so that a worker can stop promptly.
SWEEP_SECONDS = 2

_under_way: dict[int | None, object] = {}


def play_out(match: Match, user_id: int | None) -> None:
    """It keeps a thread busy, so it does nothing while this user's last request is under way."""
    mine, unfinished = object(), True
    if _under_way.setdefault(user_id, mine) is not mine:
        return
    try:
        while unfinished:
            with paced_transaction():
                unfinished = _play_some_steps(match)
    finally:
        del _under_way[user_id]


def play_out_deserted() -> None:
    """Finish the matches that every person has left. Someone who has left many goes last."""
    deadline = monotonic() + SWEEP_SECONDS
    deserted = Match.objects.filter(deserted=True, finished_at=None, players__bot="").annotate(
        backlog=Window(Count("pk"), partition_by="players__user")
    )
    for match in deserted.select_related("room").order_by("backlog", "pk")[:100]:
        while monotonic() < deadline:
            with paced_transaction():
                if not unless_locked(match.room_id, _play_some_steps, match):
                    break


def _play_some_steps(match: Match) -> bool:
    """Returns whether there is more to play. Watchers are sent only the end."""
    table = lock_table(match.room.code)
    game = table.live_game
    if game is None or game.match != match:
        return False
    flow.play_some_steps(table, game)
    if game.position.over:
        publish(table)
        return False
    bump_version(table)
    return True
