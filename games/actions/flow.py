"""What a game does by itself, and when. These change a game in memory, as part of a step."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games import bots, timing
from games.table import Game, Table

from . import away, dice

# One step takes this many turns in a row at most, which keeps its transaction short.
TURNS_AT_ONCE = 25


def play_automatically(game: Game) -> None:
    """Do what comes next with no person's help: the roll, a bot's move or the timeout move."""
    seat = game.position.to_move
    if seat is None:
        game.history.roll(dice.roll(game.position.dice))
        return
    level = game.players[seat].bot
    policy = bots.BOTS[level or bots.TIMEOUT](game.history.perspective(seat))
    game.history.play(seat, bots.draw(policy, dice.bot_random(game.match)), auto=not level)
    if not level:
        away.note_timeout(game, seat)


def advance(table: Table, game: Game) -> None:
    """Play whatever needs no wait, and then set the next deadline or finish the match."""
    stop = game.position.turn + TURNS_AT_ONCE
    while (wait := _wait(table, game)) == 0 and game.position.turn < stop:
        play_automatically(game)
    match, now = game.match, timezone.now()
    match.due_at = None if wait is None else now + timedelta(seconds=wait)
    match.turn_restarted = False
    if game.position.over:
        match.finished_at, match.paused, match.awaiting_payment = now, False, True


def fast_forward(table: Table, game: Game) -> None:
    """Play the next few turns without waiting until they are due."""
    stop = game.position.turn + TURNS_AT_ONCE
    while not game.position.over and game.position.turn < stop:
        play_automatically(game)
    advance(table, game)


def pause(table: Table, game: Game) -> None:
    game.match.paused = True
    advance(table, game)


def resume(table: Table, game: Game) -> None:
    """End a pause. The turn starts afresh."""
    game.match.paused = False
    away.count_afresh(game)
    advance(table, game)


def abandon(table: Table, game: Game, aborted: bool = False) -> None:
    """End a match with no winner and no pay. `aborted` says that a moderator did it."""
    match = game.match
    match.abandoned, match.aborted, match.paused = True, aborted, False
    match.finished_at, match.due_at = timezone.now(), None


def _wait(table: Table, game: Game) -> float | None:
    """Return the seconds until the clock plays, or None if it is not going to."""
    position, pace = game.position, settings.LIARSDICE_PACE
    if position.over or game.match.deserted:
        return None
    if not position.rolled and position.reveal is None:
        return 0
    if game.match.paused:
        return timing.LONGEST_PAUSE
    if position.to_move is None:
        return timing.REVEAL * pace if table.room.traits.online else None
    rolling = 0 if position.bids else timing.ROLL * pace
    if game.players[position.to_move].bot:
        # The time is drawn without a look at the hand, so that hesitation gives nothing away.
        thinking = dice.random.uniform(*timing.THINKING)
        return rolling + (timing.FAST_THINKING if table.room.fast else thinking) * pace
    return None if game.turn_seconds is None else rolling + game.turn_seconds
