"""A table as HTML, for pages and sockets alike."""

import json
from functools import cached_property
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from markupsafe import Markup

from games.rules import Hand, Perspective
from games.scenes import Scene, Viewer

from . import seats
from .narrator import Narrator


class Frames:
    """Renders one scene for its viewers. What they all see is rendered once."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._messages: dict[tuple[object, ...], str] = {}
        self._panels: dict[tuple[bool, bool], Markup] = {}

    def html(self, viewer: Viewer, refusal: str = "") -> Markup:
        view = viewer.perspective
        me = None if viewer.sitter is None else self.scene.sitters[viewer.sitter]
        context: dict[str, Any] = {"viewer": viewer, "view": view, "me": me, "refusal": refusal}
        if viewer.door:
            return self._render("door.jinja", **context, position=None)
        context["ms_left"] = self._ms_left()
        context["room_panel"] = self._room_panel(seated=bool(me), host=bool(me and me.host))
        if view is None:
            template = "gathering.jinja" if self.scene.room.gathering else "lobby.jinja"
            return self._render(template, **context)
        return self._render(
            "game.jinja",
            **context,
            **self._for_the_felt(view),
            history=self._history,
            pace=settings.LIARSDICE_PACE,
        )

    def message(self, viewer: Viewer) -> str:
        """The frame that a socket is sent. All spectators share one."""
        key = viewer.door, viewer.sitter, viewer.perspective.seat if viewer.perspective else None
        if key not in self._messages:
            frame = {
                "version": self.scene.version,
                "turn": self.scene.turn,
                "html": self.html(viewer),
            }
            self._messages[key] = json.dumps(frame, ensure_ascii=False)
        return self._messages[key]

    def felt(self, view: Perspective, you: int | None, lifted: tuple[Hand, ...] = ()) -> Markup:
        """The seats and the bid, with no controls. A replay may lift cups, and name its seat."""
        context = self._for_the_felt(view) | {"say": Narrator(self.scene.players, you)}
        if lifted:
            context["seat_html"] = [self._seat(seat, lifted[seat.number]) for seat in self._seats]
        return self._render("felt.jinja", view=view, me=None, **context)

    def _for_the_felt(self, view: Perspective) -> dict[str, Any]:
        return {
            "say": Narrator(self.scene.players, view.seat),
            "spots": seats.around_the_table(self._seats, view.seat),
            "seat_html": self._seat_html,
        }

    @cached_property
    def _seats(self) -> list[seats.SeatView]:
        return [seats.describe(self.scene, number) for number in range(len(self.scene.players))]

    @cached_property
    def _seat_html(self) -> list[Markup]:
        return [self._seat(seat) for seat in self._seats]

    def _seat(self, seat: seats.SeatView, hand: Hand = ()) -> Markup:
        return self._render("seat.jinja", seat=seat, hand=hand, mine=False)

    @cached_property
    def _history(self) -> Markup:
        """Everyone shares it, so only a singleplayer's can say "you"."""
        me = 0 if self.scene.solo else None
        return self._render("history.jinja", say=Narrator(self.scene.players, me))

    def _room_panel(self, seated: bool, host: bool) -> Markup:
        if self.scene.solo or self.scene.room.gathering:
            return Markup()
        if (seated, host) not in self._panels:
            self._panels[seated, host] = self._render("room.jinja", seated=seated, host=host)
        return self._panels[seated, host]

    def _ms_left(self) -> int | None:
        """Time left instead of a deadline, because a phone's clock may be wrong."""
        if self.scene.clock is None:
            return None
        return max(0, round((self.scene.clock.deadline - timezone.now()).total_seconds() * 1000))

    def _render(self, template: str, **context: Any) -> Markup:
        shared = {"scene": self.scene, "room": self.scene.room, "position": self.scene.position}
        return Markup(render_to_string(template, shared | context, using="jinja2"))
