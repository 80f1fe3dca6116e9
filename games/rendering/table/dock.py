"""The status lines, the picker or the tally, and the main buttons."""

from typing import Any

from markupsafe import Markup

from games.rendering.cache import joined, part, render
from games.rendering.text import coach, status
from games.rendering.text.narrator import Narrator
from games.rules import Call, Perspective
from games.scenes import Scene, SeatView

from . import picker
from .stencils import stencil


def html(scene: Scene, view: Perspective, say: Narrator, context: dict[str, Any]) -> Markup:
    """`context` is the whole viewer's, for the templates that are too rare to remember."""
    position, me = view.position, context["me"]
    playing = scene.in_play and view.seat is not None and position.dice[view.seat] > 0
    my_move, away = view.my_turn and not scene.paused, playing and view.seat in scene.away
    notice = status.notice(scene, view, say)
    if position.reveal:
        middle = render("tally", **context)
    elif playing:
        middle = _picker(scene, view)
    else:
        middle = Markup() if position.over else render("watching", **context)
    return stencil("dock", my_move=my_move).fill(
        lead=status.lead(scene, view, say, notice, away),
        clock=_clock(scene, context["ms_left"], away),
        refusal=context["refusal"],
        detail=_detail(scene, view, me, notice, away),
        middle=middle,
        actions=_moves(scene, view, my_move) if me and playing else render("actions", **context),
    )


def _clock(scene: Scene, ms_left: int | None, away: bool) -> Markup:
    if scene.clock is None or ms_left is None:
        return Markup()
    clock = stencil("turn_clock", seconds=scene.clock.seconds, away=away)
    return clock.fill(ms_left=ms_left, seconds_left=scene.clock.seconds_left(ms_left))


def _detail(
    scene: Scene, view: Perspective, me: SeatView | None, notice: str, away: bool
) -> Markup:
    bid, host = view.position.bid, scene.host if scene.paused else None
    return part(
        "detail",
        paused=scene.paused,
        seated=bool(me),
        host=bool(me and me.host),
        host_gone=bool(host and not host.connected),
        away=away,
        notice=notice,
        odds=coach.on_standing_bid(view, bid) if scene.room.coach and view.hand and bid else "",
        hint=status.hint(view),
    )


def _picker(scene: Scene, view: Perspective) -> Markup:
    ladder = view.position.ladder
    advice = coach.on_every_bid(view) if scene.room.coach else ()
    holdings = part("holdings", hand=view.hand, wild=ladder.wild, advice=advice)
    return joined([part("picker", ladder=ladder, bid=view.position.bid), holdings])


def _moves(scene: Scene, view: Perspective, my_move: bool) -> Markup:
    position = view.position
    return part(
        "moves",
        my_move=my_move,
        bid=position.bid,
        suggested=picker.suggestion(position.ladder, position.bid) if position.rolled else None,
        may_go_on=scene.solo and position.reveal is not None,
        calza=position.rules.calza,
        may_calza=Call.CALZA in position.calls,
    )
