"""Keeps track of who has stopped moving. These change a game in memory, as part of a step."""

from copy import copy
from datetime import datetime, timedelta

from django.utils import timezone

from games import timing
from games.table import Game


def note_timeout(game: Game, seat: int) -> None:
    if not game.players[seat].away_since:
        timeouts = game.players[seat].timeouts + 1
        is_away = timeouts >= timing.TIMEOUTS_TO_BE_AWAY
        _change(game, seat, timeouts, timezone.now() if is_away else None)


def note_back(game: Game, seat: int) -> None:
    if game.players[seat].timeouts:
        _change(game, seat, 0, None)


def count_afresh(game: Game) -> None:
    """Restart everyone's time away, after a spell in which nobody could have moved."""
    for player in game.players:
        if player.away_since:
            _change(game, player.seat, player.timeouts, timezone.now())


def everyone_has_gone(game: Game) -> bool:
    leavers = {gone.seat for gone in game.position.exits if gone.left}
    since = [game.players[seat].away_since for seat in game.people if seat not in leavers]
    long_ago = timezone.now() - timedelta(seconds=timing.ABANDONED_AFTER)
    return bool(since) and all(time and time <= long_ago for time in since)


def _change(game: Game, seat: int, timeouts: int, away_since: datetime | None) -> None:
    # The player is copied, because the table from before the step still shares the original.
    player = game.players[seat] = copy(game.players[seat])
    player.timeouts, player.away_since = timeouts, away_since
