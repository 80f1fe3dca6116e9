"""Reads what a player pressed. A socket message and a plain form carry the same fields.

A button sends only its own value, so an action that takes a choice spells it out: "add-bot hard".
"""

from collections.abc import Mapping
from typing import TypeVar

from django.utils.translation import gettext as _

from games import rule_options, timing
from games.actions import emotes, hosting, matches, play, steps
from games.bots import Level
from games.errors import Refused
from games.models.choices import Emote
from games.rules import Bid, Call, Move

T = TypeVar("T")

SWITCH = {"on": True, "off": False}


def perform(code: str, user_id: int | None, fields: Mapping[str, object]) -> None:
    """Do what was pressed, on the locked path. Raises Refused, with a message for the player."""
    if command := move_in(fields, user_id):
        steps.take(code, command)
        return
    action = fields.get("action")
    match action.split() if isinstance(action, str) else []:
        case ["skip"]:
            play.skip_to_result(code, user_id)
        case ["back"]:
            steps.take(code, play.ComeBack(user_id))
        case ["solo-options"]:
            play.set_solo_options(
                code, user_id, bool(fields.get("fast")), bool(fields.get("coach"))
            )
        case ["start"]:
            matches.start(code, user_id)
        case ["rematch"]:
            matches.ask_for_rematch(code, user_id)
        case ["new-host"]:
            hosting.pass_on(code, user_id)
        case ["run-from-screen"]:
            hosting.run_from_big_screen(code, user_id)
        case ["emote", name]:
            emotes.send(code, user_id, _one_of(name, {emote.value: emote for emote in Emote}))
        case [verb, choice]:
            _as_host(code, user_id, verb, choice)
        case _:
            raise not_understood()


def move_in(fields: Mapping[str, object], user_id: int | None) -> steps.Command | None:
    """Return the command for a press that answers a turn, or else None. Raises Refused."""
    if move := bid_or_call(fields):
        return play.MakeMove(user_id, _turn_token(fields), move)
    if fields.get("action") == "next":
        return play.NextRound(user_id, _turn_token(fields))
    return None


def bid_or_call(fields: Mapping[str, object]) -> Move | None:
    """Return the move that was pressed, if it was one. Raises Refused."""
    match fields.get("action"):
        case "bid":
            return Bid(_number(fields.get("quantity")), _number(fields.get("face")))
        case str(call) if call in list(Call):
            return Call(call)
    return None


def not_understood() -> Refused:
    return Refused(_("That was not understood. Reload the page and try again."))


def _as_host(code: str, user_id: int | None, verb: str, choice: str) -> None:
    match verb:
        case _ if verb in rule_options.OFFERED:
            hosting.set_terms(code, user_id, **_terms(rule_options.OFFERED[verb], choice))
        case "turn":
            lengths = {f"{seconds:g}": seconds for seconds in timing.turn_lengths()}
            hosting.set_terms(code, user_id, turn_seconds=_one_of(choice, lengths))
        case "lock":
            hosting.set_locked(code, user_id, _one_of(choice, SWITCH))
        case "watching":
            hosting.set_watchable(code, user_id, _one_of(choice, SWITCH))
        case "pause":
            hosting.set_paused(code, user_id, _one_of(choice, SWITCH))
        case "add-bot":
            hosting.add_bot(code, user_id, _one_of(choice, {each.value: each for each in Level}))
        case "remove" | "unseat" if choice.isdecimal():
            hosting.remove(code, user_id, _number(choice), for_good=verb == "remove")
        case _:
            raise not_understood()


def _terms(option: rule_options.Option, choice: str) -> dict[str, object]:
    """Read a choice of rules. "instead" turns a switch on, and those that it replaces off."""
    if option.replaces and choice == "instead":
        return {option.name: True} | dict.fromkeys(option.replaces, False)
    values = SWITCH if option.is_switch else {str(value): value for value in option.choices}
    if choice not in values:
        raise Refused(rule_options.unknown_choice(option.label, values))
    return {option.name: values[choice]}


def _one_of(choice: str, choices: Mapping[str, T]) -> T:
    if choice not in choices:
        raise not_understood()
    return choices[choice]


def _turn_token(fields: Mapping[str, object]) -> str:
    turn = fields.get("turn")
    if not isinstance(turn, str):
        raise not_understood()
    return turn


def _number(value: object) -> int:
    try:
        # It goes through str, so that 2.5 and true are refused instead of rounded.
        return int(str(value))
    except ValueError:
        raise Refused(_("Choose a face and a whole number of dice.")) from None
