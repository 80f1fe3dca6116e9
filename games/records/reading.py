"""Plays a record back through the rules, which checks that it could have happened."""

import json
from collections.abc import Sequence
from typing import Any

from games.rules import (
    FACES,
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    Bid,
    Call,
    ClashingOptions,
    Hand,
    IllegalMove,
    Position,
    Rules,
)

FORMATS = (1, 2)


class BadRecord(Exception):
    """The message says what is wrong with it."""


def steps_of(record: object) -> list[Position]:
    """Every position of a recorded match."""
    if not isinstance(record, dict):
        raise BadRecord("a record must be a JSON object")
    if type(record.get("format")) is not int or record["format"] not in FORMATS:
        raise BadRecord('"format" must be 1 or 2')
    if not isinstance(record.get("id"), str):
        raise BadRecord('"id" must be text')
    steps = steps_in(record.get("rounds"), _rules(record.get("rules")))
    seats = len(steps[0].dice)
    if not isinstance(record.get("players"), list) or len(record["players"]) != seats:
        raise BadRecord(f'"players" must list the {seats} seats that "rounds" has')
    return steps


def steps_in(rounds: object, rules: Rules) -> list[Position]:
    """Every position of these rounds. A leave between rounds is read as it is written."""
    if not isinstance(rounds, list) or not rounds:
        raise BadRecord("the rounds must be a list of one or more")
    steps: list[Position] = []
    for number, played in enumerate(rounds, 1):
        try:
            if not isinstance(played, dict):
                raise BadRecord("it must be a JSON object")
            steps += _round(played, steps[-1] if steps else _start(played, rules))
        except (BadRecord, IllegalMove) as error:
            raise BadRecord(f"round {number}: {error}") from None
    return steps


def is_numbers(value: object) -> bool:
    # `type`, because true and false would pass for integers.
    return isinstance(value, list) and all(type(number) is int for number in value)


def is_choice(option: str, value: object) -> bool:
    # They are compared as JSON, because Python would take 1 for true, and 2.0 for 2.
    choices = map(json.dumps, OPTIONS[option])
    return not isinstance(value, list | dict) and json.dumps(value) in choices


def rules_with(**options: Any) -> Rules:
    try:
        return Rules(**options)
    except ClashingOptions as clash:
        first, second = clash.options
        raise BadRecord(f'"{first}" and "{second}" cannot both be true') from None


def check_seats(dice: Sequence[int]) -> None:
    if len(dice) > MAX_SEATS or sum(count > 0 for count in dice) < MIN_SEATS:
        raise BadRecord(f'"dice" must list up to {MAX_SEATS} seats, {MIN_SEATS} or more with dice')


def _rules(given: object) -> Rules:
    if not isinstance(given, dict) or "preset" not in given:
        raise BadRecord('"rules" must be an object with a "preset"')
    chosen = {option: given[option] for option in OPTIONS if option in given}
    for option, value in chosen.items():
        if not is_choice(option, value):
            raise BadRecord(f'"rules" has a "{option}" that is not one of its choices')
    return rules_with(**chosen)


def _start(played: dict[str, Any], rules: Rules) -> Position:
    dice: Any = played.get("dice")
    if not is_numbers(dice) or not all(0 <= count <= rules.starting_dice for count in dice):
        raise BadRecord(f'"dice" must be a list of numbers from 0 to {rules.starting_dice}')
    check_seats(dice)
    opener = played.get("opener")
    if type(opener) is not int or opener not in range(len(dice)) or not dice[opener]:
        raise BadRecord('"opener" must be a seat that has dice')
    return Position(rules, tuple(dice), opener)


def _round(played: dict[str, Any], before: Position) -> list[Position]:
    if before.over:
        raise BadRecord("the match was already over")
    for key, expected in (("dice", list(before.dice)), ("opener", before.opener)):
        if played.get(key) != expected:
            raise BadRecord(f'"{key}" must be {expected} after the round before')
    if not isinstance(played.get("moves"), list):
        raise BadRecord('"moves" must be a list')
    steps = [before.after_roll()]
    for move in played["moves"]:
        if not steps[-1].rolled:
            raise BadRecord("a move follows the call or the leave that ended it")
        steps.append(_after(move, steps[-1], played.get("hands")))
    if steps[-1].rolled:
        raise BadRecord("it must end with a call or a leave")
    loser = steps[-1].reveal.loser if steps[-1].reveal else None
    if played.get("loser", loser) != loser:
        raise BadRecord(f'by these hands and moves, "loser" must be {json.dumps(loser)}')
    return steps


def _after(made: object, position: Position, hands: object) -> Position:
    if not isinstance(made, dict) or type(seat := made.get("seat")) is not int:
        raise BadRecord('each move must be an object with a "seat"')
    if type(auto := made.get("auto", False)) is not bool:
        raise BadRecord('"auto" must be true or false')
    match made.get("move"):
        case [quantity, face] as bid if is_numbers(bid):
            return position.after_bid(seat, Bid(quantity, face), auto)
        case "leave":
            return position.after_leave(seat)
        case call if call in list(Call):
            return position.after_call(seat, Call(call), _hands(hands, position), auto)
    raise BadRecord(f'"move" must be [quantity, face], or one of: {", ".join(Call)}, leave')


def _hands(given: object, position: Position) -> tuple[Hand, ...]:
    if not isinstance(given, list) or not all(map(is_numbers, given)):
        raise BadRecord('"hands" must list the dice of each seat')
    if tuple(map(len, given)) != position.dice:
        raise BadRecord('"hands" must have as many dice as "dice" says')
    if any(die not in FACES for hand in given for die in hand):
        raise BadRecord('"hands" must have only dice from 1 to 6')
    return tuple(tuple(sorted(hand)) for hand in given)
