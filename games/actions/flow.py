"""What a game does by itself, and when. Callers hold the room's lock."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games import bots
from games.queries.tables import Game, Table

from . import dice

# Seconds at pace 1. The page's animations are timed to fit.
REVEAL = 6.3
ROLL = 0.7
THINKING = (0.7, 1.2)
FAST_THINKING = 0.3


def step(game: Game) -> None:
    """Do what comes next with no person's help: the roll, a bot's move or the timeout move."""
    seat = game.position.to_move
    if seat is None:
        game.history.roll(dice.roll(game.position.dice))
        return
    level = game.players[seat].bot
    policy = bots.BOTS[level or bots.TIMEOUT](game.history.perspective(seat))
    game.history.play(seat, bots.draw(policy, dice.random), auto=not level)


def carry_on(table: Table, game: Game) -> None:
    """After a step, take any that need no wait, and store when the next is due."""
    while (wait := _wait(table, game)) == 0:
        step(game)
    match, now = game.match, timezone.now()
    match.due_at = None if wait is None else now + timedelta(seconds=wait)
    match.turn_restarted = False
    if game.position.over:
        match.finished_at = now
        match.awaiting_payment = not table.room.solo
    match.save()


def _wait(table: Table, game: Game) -> float | None:
    """Seconds until the next step, or None if only a person can take it."""
    position, pace = game.position, settings.LIARSDICE_PACE
    if position.over:
        return None
    if position.to_move is None:
        if position.reveal is None:
            return 0
        return None if table.room.solo else REVEAL * pace
    rolling = 0 if position.bids else ROLL * pace
    if game.players[position.to_move].bot:
        # Drawn without a look at the hand, so that hesitation gives nothing away.
        thinking = FAST_THINKING if table.room.fast else dice.random.uniform(*THINKING)
        return rolling + thinking * pace
    return None if game.match.turn_seconds is None else rolling + game.match.turn_seconds
