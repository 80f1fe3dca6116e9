"""What a player does during a match, by socket or by form."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.errors import Refused
from games.rules import Foul, IllegalMove, Move
from games.table import Game, Table

from . import away, flow
from .changes import lock_table, publish, require_seat
from .play_out import play_out

FOULS = {
    Foul.NO_ROUND: gettext_lazy("Wait for the next roll."),
    Foul.OUT_OF_TURN: gettext_lazy("It is not your turn."),
    Foul.ALREADY_OUT: gettext_lazy("You are out of this game."),
    Foul.NO_SUCH_QUANTITY: gettext_lazy("The quantity runs from 1 to the dice in play."),
    Foul.NO_SUCH_FACE: gettext_lazy("Choose a face from 1 to 6."),
    Foul.OPENS_ON_WILDS: gettext_lazy("1s are wild, so a round cannot open on them."),
    Foul.NOT_A_RAISE: gettext_lazy("That bid is not higher than the last one."),
    Foul.FACE_IS_FIXED: gettext_lazy("This is a Palifico round, so the face cannot change."),
    Foul.NO_CALZA: gettext_lazy("Calza is not allowed in this round."),
    Foul.NOTHING_TO_CALL: gettext_lazy("There is no bid to call yet."),
}


@transaction.atomic
def make_move(code: str, user_id: int | None, turn_token: str, move: Move) -> None:
    table = lock_table(code)
    game, seat = judge(table, user_id, turn_token, move)
    away.note_back(game.players[seat])
    flow.advance_and_save(table, game)
    publish(table)


def judge(table: Table, user_id: int | None, turn_token: str, move: Move) -> tuple[Game, int]:
    """Play the move on this table, if it may be played. It stores nothing."""
    game, seat = _answering(table, user_id, turn_token)
    if game.match.paused:
        raise Refused(_("The game is paused."))
    try:
        game.history.play(seat, move)
    except IllegalMove as error:
        raise Refused(FOULS[error.foul]) from None
    return game, seat


@transaction.atomic
def come_back(code: str, user_id: int | None) -> None:
    table = lock_table(code)
    game, seat = _playing(table, user_id)
    cut_short = game.turn_seconds
    away.note_back(game.players[seat])
    if cut_short and game.turn_seconds and game.match.due_at:
        game.match.due_at += timedelta(seconds=game.turn_seconds - cut_short)
        game.match.save(update_fields=["due_at"])
    publish(table)


@transaction.atomic
def next_round(code: str, user_id: int | None, turn_token: str) -> None:
    table = lock_table(code)
    game, _seat = _answering(table, user_id, turn_token)
    if not table.room.solo:
        raise Refused(_("Online, the next round starts by itself."))
    if game.position.rolled:
        raise Refused(_("This round is not over yet."))
    flow.step(game)
    flow.advance_and_save(table, game)
    publish(table)


def skip_to_result(code: str, user_id: int | None) -> None:
    with transaction.atomic():
        table = lock_table(code)
    game, seat = _playing(table, user_id)
    if not table.room.solo or game.position.dice[seat]:
        raise Refused(_("You can skip only once you are out of a singleplayer game."))
    play_out(game.match, user_id)


@transaction.atomic
def set_solo_options(code: str, user_id: int | None, fast: bool, coach: bool) -> None:
    table = lock_table(code)
    require_seat(table, user_id)
    if not table.room.solo:
        raise Refused(_("The coach and the fast pace are for singleplayer only."))
    table.room.fast, table.room.coach = fast, coach
    publish(table, "fast", "coach")


def _playing(table: Table, user_id: int | None) -> tuple[Game, int]:
    game = table.live_game
    if game is None:
        raise Refused(_("This game is over.") if table.game else _("The game has not started."))
    seat = game.seat_number_of(user_id)
    if seat is None:
        raise Refused(_("You are not playing in this game."))
    return game, seat


def _answering(table: Table, user_id: int | None, turn_token: str) -> tuple[Game, int]:
    game, seat = _playing(table, user_id)
    if turn_token != game.turn_token:
        raise Refused(_("That turn is already over."))
    return game, seat
