from typing import Any

from games.models.namesakes import without_mark
from games.records.writing import Credit, record

from .replay import Replay


def record_of(replay: Replay) -> dict[str, Any]:
    """Build the record of a match, which must have a winner."""
    players = [Credit(without_mark(each.name), each.bot, each.removed) for each in replay.players]
    return record(replay.code, players, replay.steps)
