"""A tournament's page, as parts that a socket can be sent one at a time.

Its frames have the shape of a table's, so the same scripts carry them.
"""

from functools import cached_property
from typing import NamedTuple

import orjson
from django.urls import reverse
from markupsafe import Markup

from accounts import times
from games.rendering.cache import render
from tournaments import scoring
from tournaments.models import Stage
from tournaments.overview import Overview

from . import personal, wording

# Each part is one element, and is listed under that element's id.
Parts = dict[str, Markup]


class RefusedName(NamedTuple):
    typed: str
    why: str


class Page:
    """The parts of one overview, in one language. What all viewers share is rendered once."""

    def __init__(self, overview: Overview) -> None:
        self.overview = overview

    def whole(self, user_id: int | None, refused: RefusedName | None = None) -> Markup:
        """All the parts, with the viewer's own row marked. After a frame, a script marks it."""
        parts = self._parts(self._mine(user_id, refused), self._standings(user_id))
        return Markup().join(parts.values())

    def parts_for(self, user_id: int | None) -> Parts:
        return self._parts(self._mine(user_id), self._unmarked_standings)

    def frame(self, parts: Parts, shown: Parts | None = None) -> str:
        """The message that turns `shown` into `parts`. With no change, it is a heartbeat."""
        version = {"version": self.overview.tournament.version}
        if shown is None or list(shown) != list(parts):
            return orjson.dumps(version | {"html": Markup().join(parts.values())}).decode()
        changed = {id: html for id, html in parts.items() if html != shown[id]}
        return orjson.dumps(version | {"regions": changed} if changed else {}).decode()

    def panel(self, user_id: int | None) -> Markup:
        """The tables and the standings, for the panel that opens over a table."""
        return render_about(self.overview, "tables") + self._standings(user_id)

    def _parts(self, mine: Markup, standings: Markup) -> Parts:
        """Put the parts in order. What matters most at this stage comes first."""
        tournament = self.overview.tournament
        if tournament.in_a_round:
            rest = ("tables", "standings", "invitation")
        elif tournament.round:
            rest = ("standings", "tables", "invitation")
        else:
            rest = ("invitation", "standings", "tables")
        parts = self._shared | {"mine": mine, "standings": standings}
        return {id: parts[id] for id in ("heading", "mine", *rest)}

    def _mine(self, user_id: int | None, refused: RefusedName | None = None) -> Markup:
        overview, removed = self.overview, user_id in self.overview.removed
        return render_about(
            overview,
            "mine",
            me=overview.by_user.get(user_id),
            table=table_of(overview, user_id),
            organising=user_id is not None and user_id == overview.organiser_id,
            removed=removed,
            may_join=overview.tournament.has_rounds_to_deal and not (overview.full or removed),
            refused=refused,
        )

    def _standings(self, user_id: int | None) -> Markup:
        me = self.overview.by_user.get(user_id)
        return render_about(self.overview, "standings", mine=me and me.entry)

    @cached_property
    def _unmarked_standings(self) -> Markup:
        return self._standings(None)

    @cached_property
    def _shared(self) -> Parts:
        return {id: render_about(self.overview, id) for id in ("heading", "invitation", "tables")}


def render_about(overview: Overview, template: str, **context: object) -> Markup:
    names = {
        "Stage": Stage,
        "scoring": scoring,
        "wording": wording,
        "personal": personal,
        "times": times,
    }
    about = {"overview": overview, "tournament": overview.tournament}
    return render(f"tournament/{template}", **names, **about, **context)


def table_of(overview: Overview, user_id: int | None) -> str:
    """The address of the table where this person has dice, if there is one."""
    me = overview.by_user.get(user_id)
    heat = overview.heat_of(me) if me and me.has_dice and not overview.tournament.over else None
    return reverse("room", args=[heat.room]) if heat else ""
