"""The line protocol behind `liarsdice engine`: one JSON request in, one JSON answer out."""

import json
import sys
from collections.abc import Collection
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from games.bots import draw
from games.evaluator import BOTS_AND_COACH, COACH, evaluate
from games.records.reading import (
    BadRecord,
    check_seats,
    is_choice,
    is_numbers,
    rules_with,
    steps_in,
)
from games.rules import (
    FACES,
    OPTIONS,
    PALIFICO_SEATS,
    Bid,
    IllegalMove,
    Perspective,
    Position,
    Preset,
    Rules,
    option_meant_by,
)


class BadLine(Exception):
    pass


def run() -> None:
    random = SystemRandom()
    for line in sys.stdin.buffer:
        print(json.dumps(answer(line, random)), flush=True)


def answer(line: bytes, random: Random) -> dict[str, Any]:
    try:
        request = _request(line)
        bot = _choice(request, "bot", BOTS_AND_COACH)
        view = _perspective(request)
    except (BadLine, BadRecord) as error:
        return {"error": str(error)}
    policy, bid = BOTS_AND_COACH[bot](view), view.position.bid
    coached = {"chance": evaluate(view).chance(bid) if bid else None} if bot == COACH else {}
    return {
        "move": draw(policy, random),
        "policy": [{"move": move, "p": chance} for move, chance in policy.items()],
        "legal": view.position.raises,
        **coached,
    }


def _request(line: bytes) -> dict[str, Any]:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise BadLine("the line is not valid JSON") from None
    if not isinstance(request, dict):
        raise BadLine("the line must be a JSON object")
    return request


def _perspective(request: dict[str, Any]) -> Perspective:
    rules = _rules(request)
    dice = _numbers(request, "dice", range(rules.starting_dice + 1))
    check_seats(dice)
    seat = request.get("seat")
    if type(seat) is not int or seat not in range(len(dice)) or not dice[seat]:
        raise BadLine('"seat" must be a seat that has dice, counting from 0')
    hand = _numbers(request, "hand", FACES)
    if len(hand) != dice[seat]:
        raise BadLine(f'"hand" has {len(hand)} dice, but "dice" gives seat {seat} {dice[seat]}')
    position = _position(_before_the_roll(request, rules, dice), seat, request.get("bids"))
    return Perspective(position, seat, tuple(sorted(hand)))


def _before_the_roll(request: dict[str, Any], rules: Rules, dice: tuple[int, ...]) -> Position:
    """The position that "past" leads to, or else one with no past."""
    if request.get("past") in (None, []):
        return Position(rules, dice, opener=0, palifico=rules.palifico)
    # A request says only whether this round is Palifico, so earlier ones may or may not have been.
    for palifico in (True,) if rules.palifico else (True, False):
        try:
            past = steps_in(request["past"], replace(rules, palifico=palifico))[-1]
        except BadRecord as error:
            fault = f'"past" is wrong: {error}'
        else:
            if past.dice == dice:
                return replace(past, rules=rules, palifico=rules.palifico)
            fault = f'"past" leaves the seats with {list(past.dice)}, but "dice" is {list(dice)}'
    raise BadLine(fault)


def _rules(request: dict[str, Any]) -> Rules:
    """Read the rules. Each option has a key of the same name, but the preset's is "rules"."""
    preset = Preset(_choice(request, "rules", list(Preset)))
    if request.get("preset", preset) != preset:
        raise BadLine('"preset" is not an option: write "rules"')
    for key in request.keys() - OPTIONS:
        if option := option_meant_by(key):
            raise BadLine(f'"{key}" is not an option: write "{option}"')
    given = [option for option in OPTIONS if option in request and option != "preset"]
    return rules_with(preset=preset, **{option: _option(request, option) for option in given})


def _position(before: Position, seat: int, bids: object) -> Position:
    if not isinstance(bids, list) or not all(is_numbers(bid) and len(bid) == 3 for bid in bids):
        raise BadLine('"bids" must be a list of [seat, quantity, face]')
    opener = bids[0][0] if bids else seat
    position = replace(before, opener=opener).after_roll()
    if opener not in position.still_in:
        raise BadLine(f"bid {bids[0]} is illegal: that seat has no dice")
    if before.palifico and (before.dice[opener] != 1 or len(before.still_in) < PALIFICO_SEATS):
        raise BadLine(f"a Palifico round needs {PALIFICO_SEATS} seats, and an opener with one die")
    for bidder, quantity, face in bids:
        try:
            position = position.after_bid(bidder, Bid(quantity, face))
        except IllegalMove as error:
            raise BadLine(f"bid {[bidder, quantity, face]} is illegal: {error}") from None
    if position.to_move != seat:
        raise BadLine(f"after these bids it is seat {position.to_move}'s turn, not seat {seat}'s")
    return position


def _choice(request: dict[str, Any], key: str, choices: Collection[str]) -> str:
    value = request.get(key)
    if not isinstance(value, str) or value not in choices:
        raise BadLine(f'"{key}" must be one of: {", ".join(choices)}')
    return value


def _option(request: dict[str, Any], key: str) -> Any:
    if not is_choice(key, request[key]):
        *most, last = map(json.dumps, OPTIONS[key])
        raise BadLine(f'"{key}" must be {", ".join(most)} or {last}')
    return request[key]


def _numbers(request: dict[str, Any], key: str, allowed: range) -> tuple[int, ...]:
    value: Any = request.get(key)
    if not is_numbers(value) or not all(number in allowed for number in value):
        raise BadLine(f'"{key}" must be a list of whole numbers from {allowed[0]} to {allowed[-1]}')
    return tuple(value)
