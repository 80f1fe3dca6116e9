"""A table as HTML, for pages and sockets alike."""

import json
from functools import cached_property
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from markupsafe import Markup

from games.rules import Perspective
from games.scenes import Scene, Viewer

from . import seats
from .narrator import Narrator


class Frames:
    """Renders one scene for its viewers. What they all see is rendered once."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._messages: dict[tuple[int | None, int | None], str] = {}

    def html(self, viewer: Viewer, refusal: str = "") -> Markup:
        context = {"viewer": viewer, "view": viewer.perspective, "refusal": refusal}
        if viewer.perspective is None:
            return self._render("lobby.jinja", **context)
        return self._render(
            "game.jinja",
            **context,
            **self._for_the_felt(viewer.perspective),
            history=self._history,
            ms_left=self._ms_left(),
            pace=settings.LIARSDICE_PACE,
        )

    def message(self, viewer: Viewer) -> str:
        """The frame that a socket is sent. All spectators share one."""
        key = viewer.sitter, viewer.perspective.seat if viewer.perspective else None
        if key not in self._messages:
            frame = {"version": self.scene.version, "html": self.html(viewer)}
            self._messages[key] = json.dumps(frame, ensure_ascii=False)
        return self._messages[key]

    def felt(self, view: Perspective) -> Markup:
        """The seats and the bid, with no controls."""
        return self._render("felt.jinja", view=view, **self._for_the_felt(view))

    def _for_the_felt(self, view: Perspective) -> dict[str, Any]:
        return {
            "say": Narrator(self.scene.players, view.seat),
            "spots": seats.around_the_table(self._seats, view.seat),
            "seat_html": self._seat_html,
        }

    @cached_property
    def _seats(self) -> list[seats.SeatView]:
        position = self.scene.position
        assert position
        return [seats.describe(position, *player) for player in enumerate(self.scene.players)]

    @cached_property
    def _seat_html(self) -> list[Markup]:
        return [self._render("seat.jinja", seat=seat, hand=(), mine=False) for seat in self._seats]

    @cached_property
    def _history(self) -> Markup:
        """Everyone shares it, so only a singleplayer's can say "you"."""
        me = 0 if self.scene.solo else None
        return self._render("history.jinja", say=Narrator(self.scene.players, me))

    def _ms_left(self) -> int | None:
        """Time left instead of a deadline, because a phone's clock may be wrong."""
        if self.scene.deadline is None:
            return None
        return max(0, round((self.scene.deadline - timezone.now()).total_seconds() * 1000))

    def _render(self, template: str, **context: Any) -> Markup:
        context |= {"scene": self.scene, "position": self.scene.position}
        return Markup(render_to_string(template, context, using="jinja2"))
