"""What a player does during a match, by socket or by form."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.errors import Refused
from games.rules import Foul, IllegalMove, Move
from games.table import Game, Table

from . import away, flow
from .changes import lock_table, publish, require_game, require_seat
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
    Foul.NO_SPOT_ON: gettext_lazy("Spot on is not allowed in this round."),
    Foul.NOTHING_TO_CALL: gettext_lazy("There is no bid to call yet."),
}


@dataclass(frozen=True)
class MakeMove:
    """The command for a person's bid or call."""

    user_id: int | None
    turn_token: str
    move: Move

    def __call__(self, table: Table, game: Game) -> None:
        seat = _require_player(game, self.user_id)
        _require_turn(game, self.turn_token)
        if game.match.paused:
            raise Refused(_("The game is paused."))
        try:
            game.history.play(seat, self.move)
        except IllegalMove as error:
            raise Refused(FOULS[error.foul]) from None
        away.note_back(game, seat)
        flow.advance(table, game)


@dataclass(frozen=True)
class NextRound:
    """The command that rolls again in singleplayer, where a reveal waits for the player."""

    user_id: int | None
    turn_token: str

    def __call__(self, table: Table, game: Game) -> None:
        _require_player(game, self.user_id)
        _require_turn(game, self.turn_token)
        if table.room.traits.online:
            raise Refused(_("Online, the next round starts by itself."))
        if game.position.rolled:
            raise Refused(_("This round is not over yet."))
        flow.play_automatically(game)
        flow.advance(table, game)


@dataclass(frozen=True)
class ComeBack:
    """The command for a person who was away. A turn that was cut short gets its full time."""

    user_id: int | None

    def __call__(self, table: Table, game: Game) -> None:
        cut_short = game.turn_seconds
        away.note_back(game, _require_player(game, self.user_id))
        if cut_short and game.turn_seconds and game.match.due_at:
            game.match.due_at += timedelta(seconds=game.turn_seconds - cut_short)


def skip_to_result(code: str, user_id: int | None) -> None:
    with transaction.atomic():
        table = lock_table(code)
    game = require_game(table)
    seat = _require_player(game, user_id)
    if table.room.traits.online or game.position.dice[seat]:
        raise Refused(_("You can skip only once you are out of a singleplayer game."))
    play_out(game.match, user_id)


@transaction.atomic
def set_solo_options(code: str, user_id: int | None, fast: bool, coach: bool) -> None:
    table = lock_table(code)
    require_seat(table, user_id)
    if table.room.traits.online:
        raise Refused(_("The coach and the fast pace are for singleplayer only."))
    table.room.fast, table.room.coach = fast, coach
    publish(table.room, "fast", "coach")


def _require_player(game: Game, user_id: int | None) -> int:
    """Return the user's seat number in this game."""
    if (seat := game.seat_number_of(user_id)) is None:
        raise Refused(_("You are not playing in this game."))
    return seat


def _require_turn(game: Game, turn_token: str) -> None:
    if turn_token != game.turn_token:
        raise Refused(_("That turn is already over."))
