"""Reads what a player pressed. A socket message and a plain form carry the same fields."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.actions import matches, play
from games.actions.changes import Refused
from games.rules import Bid, Call


def perform(code: str, user_id: int | None, fields: Mapping[str, object]) -> None:
    """Raises Refused, with a message for the player."""
    match fields.get("action"):
        case "bid":
            bid = Bid(_number(fields.get("quantity")), _number(fields.get("face")))
            play.make_move(code, user_id, _turn(fields), bid)
        case "liar":
            play.make_move(code, user_id, _turn(fields), Call.LIAR)
        case "next":
            play.next_round(code, user_id, _turn(fields))
        case "skip":
            play.skip_to_result(code, user_id)
        case "start":
            matches.start(code, user_id)
        case "rematch":
            matches.ask_for_rematch(code, user_id)
        case "comforts":
            play.set_comforts(code, user_id, bool(fields.get("fast")), bool(fields.get("coach")))
        case _:
            raise not_understood()


def not_understood() -> Refused:
    return Refused(_("That was not understood. Reload the page and try again."))


def _turn(fields: Mapping[str, object]) -> str:
    turn = fields.get("turn")
    if not isinstance(turn, str):
        raise not_understood()
    return turn


def _number(value: object) -> int:
    try:
        # Through str, so that 2.5 and true are refused instead of rounded.
        return int(str(value))
    except ValueError:
        raise Refused(_("Choose a face and a whole number of dice.")) from None
