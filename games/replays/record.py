"""The match record that docs/interfaces.md describes."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from games.models.namesakes import without_mark
from games.rules import Event, Exit, Position, Preset, Raise, Reveal, Rules

from .replay import PlayedRound, Replay

# A match stays in format 1 if it has only these options and presets. Otherwise it is format 2, so
# that a program which knows only format 1 cannot misread it.
FORMAT_1_OPTIONS = ("preset", "palifico", "calza")
FORMAT_1_PRESETS = (Preset.CLASSIC, Preset.BEGINNER)


def record_of(replay: Replay) -> dict[str, Any]:
    """Build the record of a match, which must have a winner."""
    rules, version = asdict(replay.rules), _format(replay.rules)
    return {
        "format": version,
        "id": replay.code,
        "rules": rules if version > 1 else {option: rules[option] for option in FORMAT_1_OPTIONS},
        "players": [
            {
                "name": without_mark(player.name),
                "bot": player.bot or None,
                "place": replay.end.places[seat],
                **({"removed": True} if player.removed else {}),
            }
            for seat, player in enumerate(replay.players)
        ],
        "rounds": [each for played in replay.rounds for each in _rounds(played, version)],
    }


def _format(rules: Rules) -> int:
    fits = rules.preset in FORMAT_1_PRESETS and set(rules.unusual) <= set(FORMAT_1_OPTIONS)
    return 1 if fits else 2


def _rounds(played: PlayedRound, version: int) -> Iterator[dict[str, Any]]:
    """Yield a round's record, and one more for each leave between it and the next round.

    The format cannot express a leave between rounds, so it is written as a cancelled round with no
    bids.
    """
    start, reveal, moves = played.steps[0], played.reveal, []
    for position in played.steps[1:]:
        assert position.event
        moves.append(_move(position.event))
        if not position.rolled:
            yield _round(start, moves, reveal, version)
            start, reveal, moves = position, None, []


def _round(
    start: Position, moves: list[dict[str, Any]], reveal: Reveal | None, version: int
) -> dict[str, Any]:
    losers = {"losers": reveal.losers if reveal else ()} if version > 1 else {}
    return {
        "opener": start.opener,
        "dice": start.dice,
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
