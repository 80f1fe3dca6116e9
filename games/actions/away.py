"""Who has stopped moving. Callers hold the room's lock."""

from datetime import timedelta

from django.utils import timezone

from games import timing
from games.models import Player
from games.table import Game


def note_timeout(player: Player) -> None:
    if player.away_since:
        return
    player.timeouts += 1
    if player.timeouts >= timing.TIMEOUTS_TO_BE_AWAY:
        player.away_since = timezone.now()
    player.save(update_fields=["timeouts", "away_since"])


def note_back(player: Player) -> None:
    if player.timeouts:
        player.timeouts, player.away_since = 0, None
        player.save(update_fields=["timeouts", "away_since"])


def count_afresh(game: Game) -> None:
    """Time in which nobody could have moved does not count as time away."""
    for player in game.players:
        if player.away_since:
            player.away_since = timezone.now()
            player.save(update_fields=["away_since"])


def everyone_has_gone(game: Game) -> bool:
    leavers = {gone.seat for gone in game.position.exits if gone.left}
    since = [game.players[seat].away_since for seat in game.people if seat not in leavers]
    long_ago = timezone.now() - timedelta(seconds=timing.ABANDONED_AFTER)
    return bool(since) and all(time and time <= long_ago for time in since)
