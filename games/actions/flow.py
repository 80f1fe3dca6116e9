"""What a game does by itself, and when. Callers hold the room's lock."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games import bots, timing
from games.table import Game, Table

from . import away, dice

# The most steps that are taken in a row, which keeps a transaction short.
STEPS_AT_ONCE = 25


def step(game: Game) -> None:
    """Do what comes next with no person's help: the roll, a bot's move or the timeout move."""
    seat = game.position.to_move
    if seat is None:
        game.history.roll(dice.roll(game.position.dice))
        return
    level = game.players[seat].bot
    policy = bots.BOTS[level or bots.TIMEOUT](game.history.perspective(seat))
    game.history.play(seat, bots.draw(policy, dice.random), auto=not level)
    if not level:
        away.note_timeout(game.players[seat])


def advance_and_save(table: Table, game: Game) -> None:
    advance(table, game)
    if game.position.over:
        _finish(table, game)
    game.history.save()


def advance(table: Table, game: Game) -> None:
    """Take any steps that need no wait, and note when the next is due. It stores nothing."""
    stop = game.position.turn + STEPS_AT_ONCE
    while (wait := _wait(table, game)) == 0 and game.position.turn < stop:
        step(game)
    match = game.match
    match.due_at = None if wait is None else timezone.now() + timedelta(seconds=wait)
    match.turn_restarted = False


def play_some_steps(table: Table, game: Game) -> None:
    """Take the next steps without waiting until they are due."""
    stop = game.position.turn + STEPS_AT_ONCE
    while not game.position.over and game.position.turn < stop:
        step(game)
    advance_and_save(table, game)


def resume(table: Table, game: Game) -> None:
    """End a pause. The turn starts afresh."""
    game.match.paused = False
    away.count_afresh(game)
    advance_and_save(table, game)


def abandon(table: Table, game: Game) -> None:
    """End a match with no winner and no pay. A private room goes back to its lobby."""
    match = game.match
    match.abandoned, match.paused = True, False
    match.finished_at, match.due_at = timezone.now(), None
    match.save()
    table.game, table.abandoned = None, match
    if not table.room.private:
        table.room.seats.all().delete()
        table.seats = []


def _finish(table: Table, game: Game) -> None:
    match = game.match
    match.finished_at, match.paused = timezone.now(), False
    match.awaiting_payment = True
    for seat in table.seats:
        if game.seat_held_by(seat) == game.position.still_in[0]:
            seat.wins += 1
            seat.save(update_fields=["wins"])
        # A latecomer who has since gone must ask again.
        if seat.wants_rematch and not seat.connected:
            seat.wants_rematch = False
            seat.save(update_fields=["wants_rematch"])


def _wait(table: Table, game: Game) -> float | None:
    """Seconds until the next step, or None if the clock is not to take it."""
    position, pace = game.position, settings.LIARSDICE_PACE
    if position.over or game.match.deserted:
        return None
    if not position.rolled and position.reveal is None:
        return 0
    if game.match.paused:
        return timing.LONGEST_PAUSE
    if position.to_move is None:
        return None if table.room.solo else timing.REVEAL * pace
    rolling = 0 if position.bids else timing.ROLL * pace
    if game.players[position.to_move].bot:
        # Drawn without a look at the hand, so that hesitation gives nothing away.
        thinking = dice.random.uniform(*timing.THINKING)
        return rolling + (timing.FAST_THINKING if table.room.fast else thinking) * pace
    return None if game.turn_seconds is None else rolling + game.turn_seconds
