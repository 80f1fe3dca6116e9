"""Turns a match's steps into its record."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from typing import Any, NamedTuple

from games.rules import Event, Exit, Position, Preset, Raise, Reveal, Rules

# A match stays in format 1 if it has only these options and presets. Otherwise it is format 2, so
# that a program which knows only format 1 cannot misread it.
FORMAT_1_OPTIONS = ("preset", "palifico", "calza")
FORMAT_1_PRESETS = (Preset.CLASSIC, Preset.BEGINNER)


class Credit(NamedTuple):
    """Who played in a seat. `bot` is empty for a person."""

    name: str
    bot: str = ""
    removed: bool = False


def record(code: str, players: Sequence[Credit], steps: Sequence[Position]) -> dict[str, Any]:
    """Build the record of a match, which must have a winner."""
    end = steps[-1]
    rules, version = asdict(end.rules), _format(end.rules)
    return {
        "format": version,
        "id": code,
        "rules": rules if version > 1 else {option: rules[option] for option in FORMAT_1_OPTIONS},
        "players": [
            {
                "name": player.name,
                "bot": player.bot or None,
                "place": end.places[seat],
                **({"removed": True} if player.removed else {}),
            }
            for seat, player in enumerate(players)
        ],
        "rounds": list(rounds(steps)),
    }


def rounds(steps: Sequence[Position]) -> Iterator[dict[str, Any]]:
    """Yield each round that has ended in these steps, which begin at the first roll.

    The format cannot express a leave between rounds, so it is written as a cancelled round with no
    bids.
    """
    moves = []
    for before, after in pairwise(steps):
        if event := after.event:
            moves.append(_move(event))
            if not after.rolled:
                yield _round(before, moves, event if isinstance(event, Reveal) else None)
                moves = []


def _format(rules: Rules) -> int:
    fits = rules.preset in FORMAT_1_PRESETS and set(rules.unusual) <= set(FORMAT_1_OPTIONS)
    return 1 if fits else 2


def _round(last: Position, moves: list[dict[str, Any]], reveal: Reveal | None) -> dict[str, Any]:
    losers = {"losers": reveal.losers if reveal else ()} if _format(last.rules) > 1 else {}
    return {
        "opener": last.opener,
        "dice": last.dice,
        "hands": reveal.hands if reveal else None,
        "loser": reveal.loser if reveal else None,
        **losers,
        "moves": moves,
    }


def _move(event: Event) -> dict[str, Any]:
    match event:
        case Raise():
            return {"seat": event.seat, "move": event.bid, "auto": event.auto}
        case Reveal():
            return {"seat": event.caller, "move": event.call, "auto": event.auto}
        case Exit():
            return {"seat": event.seat, "move": "leave", "auto": False}
