"""A tournament on a television. What does not fit at once takes turns."""

from collections.abc import Sequence
from math import ceil
from time import time
from typing import NamedTuple, TypeVar
from zlib import crc32

from markupsafe import Markup

from games.queries.tables import read_table
from games.queries.visibility import scene_of, viewer_of
from games.rendering.table.felt import Felt
from games.rendering.text.narrator import Narrator
from games.rules import Position
from tournaments.overview import HeatView, Overview

from .page import render_about

T = TypeVar("T")

TURN_SECONDS = 10
TABLES_AT_ONCE = 4


class LiveTable(NamedTuple):
    number: int
    position: Position
    say: Narrator
    felt: Markup


def big_screen(overview: Overview) -> Markup:
    playing = [heat for heat in overview.latest_heats if not heat.replay]
    shown = in_turn(playing, TABLES_AT_ONCE) if overview.tournament.in_a_round else ()
    tables = list(filter(None, map(_live_table, shown)))
    html = render_about(overview, "screen", tables=tables, in_turn=in_turn)
    # The page replaces what it shows only when this key changes.
    return Markup('<div class="shown" data-key="{}" data-awake>{}</div>').format(
        crc32(html.encode()), html
    )


def in_turn(items: Sequence[T], at_once: int, staying: int = 0) -> list[T]:
    """The items whose turn it is to be shown. The first few, as many as `staying`, always are."""
    rest, room = items[staying:], at_once - staying
    page = int(time() / TURN_SECONDS) % max(ceil(len(rest) / room), 1)
    # The last page is filled up from the one before it.
    start = max(min(page * room, len(rest) - room), 0)
    return [*items[:staying], *rest[start : start + room]]


def _live_table(heat: HeatView) -> LiveTable | None:
    table = read_table(heat.room)
    if (view := viewer_of(table, None, on_big_screen=True).perspective) is None:
        return None
    scene = scene_of(table)
    say = Narrator(scene.players, None)
    felt = Felt(scene, view.position).seen_from(view, say).__html__()
    return LiveTable(heat.number, view.position, say, felt)
