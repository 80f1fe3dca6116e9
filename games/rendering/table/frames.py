"""A table as HTML, for pages and sockets alike."""

from functools import cached_property
from typing import Any

import orjson
from django.conf import settings
from django.utils import timezone
from markupsafe import Markup

from games.rendering.cache import OwnParts, part, render
from games.rendering.text import event_log, roster, status
from games.rendering.text.narrator import Narrator
from games.rules import Perspective
from games.scenes import Scene, SeatView, Viewer

from . import dock, history
from .felt import Felt
from .stencils import stencil


class Frames:
    """Renders one scene for its viewers. What they all see is worked out once."""

    def __init__(self, scene: Scene, own: OwnParts | None = None) -> None:
        self.scene, self._own = scene, own or OwnParts()
        self._match = scene.turn_token.partition(".")[0]
        self._messages: dict[tuple[object, ...], str] = {}

    def html(self, viewer: Viewer, refusal: str = "", told: int = 0) -> Markup:
        """`told` is the turn of this match that the viewer was last sent."""
        scene, view = self.scene, viewer.perspective
        me = None if viewer.seat_view is None else scene.seats[viewer.seat_view]
        context: dict[str, Any] = {
            "scene": scene,
            "room": scene.room,
            "viewer": viewer,
            "view": view,
            "me": me,
            "refusal": refusal,
            "ms_left": self._ms_left,
        }
        if viewer.denied:
            return render("access_denied", **context, bar=self._bar(None, None, has_panel=False))
        room_panel = self._room_panel(me)
        around = {
            "bar": self._bar(me, view, has_panel=bool(room_panel)),
            "room_panel": room_panel,
            "remarks": part("remarks", remarks=tuple(roster.remarks(scene, me))),
        }
        if view is None:
            return render("matchmaking" if scene.room.gathering else "lobby", **context, **around)
        return self._game(viewer, view, context, around, told)

    def message(self, viewer: Viewer, last_turn: str = "") -> str:
        """The frame for a socket, which was last sent `last_turn`. All spectators share one."""
        match, _, turn = last_turn.partition(".")
        view, told = viewer.perspective, int(turn) if match and match == self._match else 0
        key = viewer.denied, viewer.seat_view, view.seat if view else None, told
        if key not in self._messages:
            scene, html = self.scene, self.html(viewer, told=told)
            frame = {"version": scene.version, "turn": scene.turn_token, "html": html}
            self._messages[key] = orjson.dumps(frame).decode()
        return self._messages[key]

    def _game(
        self,
        viewer: Viewer,
        view: Perspective,
        context: dict[str, Any],
        around: dict[str, Markup],
        told: int,
    ) -> Markup:
        scene, position, say = self.scene, view.position, Narrator(self.scene.players, view.seat)
        context |= {"position": position, "reveal": position.reveal, "say": say}
        may_talk = viewer.seat_view is not None and not scene.solo
        pace = min(settings.LIARSDICE_PACE, 0.5 if scene.room.fast else 1)
        my_move = view.my_turn and not scene.paused
        return stencil(
            "game", over=position.over, my_move=my_move, may_talk=may_talk, pace=pace
        ).fill(
            **around,
            **self._for_everyone,
            title=status.title(scene, viewer),
            felt=self._felt.html(view, say, may_talk),
            sheet=render("sheet", **context) if position.over else "",
            dock=dock.html(scene, view, say, context),
            summary=event_log.summary(view, say),
            news=event_log.html(view, viewer, say, told),
        )

    @cached_property
    def _felt(self) -> Felt:
        assert self.scene.position
        return Felt(self.scene, self.scene.position)

    @cached_property
    def _for_everyone(self) -> dict[str, object]:
        scene, position = self.scene, self._felt.position
        height = position.bid.quantity / position.ladder.dice if position.bid else 0
        return {
            "turn": scene.turn_token,
            "match": self._match,
            "round": position.round,
            "bid_height": f"{height:.2f}",
            "history": history.html(scene, position, self._own),
        }

    def _bar(self, me: SeatView | None, view: Perspective | None, has_panel: bool) -> Markup:
        scene, position = self.scene, view.position if view else None
        if not me or (scene.solo and not scene.in_play):
            way_out = "home"
        else:
            has_dice = view and scene.in_play and view.seat in view.position.still_in
            way_out = "ask" if has_dice else "leave"
        return part(
            "bar",
            way_out=way_out,
            has_panel=has_panel,
            embedded=scene.room.embedded,
            private=scene.private,
            watchers=scene.room.watchers,
            round=position.round if position else None,
            ladder=(position.reveal or position).ladder if position else None,
        )

    def _room_panel(self, me: SeatView | None) -> Markup:
        roster = self.scene.roster
        if roster.solo or roster.room.gathering:
            return Markup()
        seated, host = audience = bool(me), bool(me and me.host)
        return self._own.part(
            "room", audience, scene=roster, room=roster.room, seated=seated, host=host
        )

    @cached_property
    def _ms_left(self) -> int | None:
        """Time left instead of a deadline, because a phone's clock may be wrong."""
        if self.scene.clock is None:
            return None
        return max(0, round((self.scene.clock.deadline - timezone.now()).total_seconds() * 1000))
