"""A table as HTML, for pages and sockets alike."""

from functools import cached_property
from typing import Any

import orjson
from django.conf import settings
from django.utils import timezone
from markupsafe import Markup

from games.rules import Perspective, Position
from games.scenes import Roster, Scene, Sitter, Viewer

from . import company, dock, news, status
from .felt import Felt
from .memory import joined, part, render
from .narrator import Narrator


class Frames:
    """Renders one scene for its viewers. What they all see is worked out once."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._messages: dict[tuple[object, ...], str] = {}

    def html(self, viewer: Viewer, refusal: str = "") -> Markup:
        scene, view = self.scene, viewer.perspective
        me = None if viewer.sitter is None else scene.sitters[viewer.sitter]
        context: dict[str, Any] = {
            "scene": scene,
            "room": scene.room,
            "viewer": viewer,
            "view": view,
            "me": me,
            "refusal": refusal,
            "ms_left": self._ms_left,
        }
        if viewer.door:
            return render("door", **context, bar=self._bar(None, None, has_panel=False))
        room_panel = self._room_panel(me)
        around = {
            "bar": self._bar(me, view, has_panel=bool(room_panel)),
            "room_panel": room_panel,
            "remarks": part("remarks", remarks=tuple(company.remarks(scene, me))),
        }
        if view is None:
            return render("gathering" if scene.room.gathering else "lobby", **context, **around)
        return self._game(viewer, view, context, around)

    def message(self, viewer: Viewer) -> str:
        """The frame that a socket is sent. All spectators share one."""
        key = viewer.door, viewer.sitter, viewer.perspective.seat if viewer.perspective else None
        if key not in self._messages:
            scene = self.scene
            frame = {"version": scene.version, "turn": scene.turn, "html": self.html(viewer)}
            self._messages[key] = orjson.dumps(frame).decode()
        return self._messages[key]

    def _game(
        self, viewer: Viewer, view: Perspective, context: dict[str, Any], around: dict[str, Markup]
    ) -> Markup:
        scene, position, say = self.scene, view.position, Narrator(self.scene.players, view.seat)
        context |= {"position": position, "reveal": position.reveal, "say": say}
        may_talk = viewer.sitter is not None and not scene.solo
        return render(
            "game",
            **around,
            **self._for_everyone,
            title=status.title(scene, viewer),
            my_move=view.my_turn and not scene.paused,
            felt=self._felt.html(view, say, may_talk),
            sheet=render("sheet", **context) if position.over else "",
            dock=dock.html(scene, view, say, context),
            emote_tray=part("emote_tray") if may_talk else "",
            summary=news.summary(view, say),
            news=joined(part("news_item", item=item) for item in news.recent(view, viewer, say)),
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
            "turn": scene.turn,
            "match": scene.turn.partition(".")[0],
            "round": position.round,
            "bid_height": f"{height:.2f}",
            "pace": min(settings.LIARSDICE_PACE, 0.5 if scene.room.fast else 1),
            "history": self._history(position),
        }

    def _history(self, position: Position) -> Markup:
        """Everyone shares it, so only a singleplayer's can say "you"."""
        say = Narrator(self.scene.players, 0 if self.scene.solo else None)
        this_round = position.reveal or position
        reveal = position.reveals[-1] if position.reveals else None
        bids = joined(
            part(
                "bid_row",
                seat=made.seat,
                animal=say.players[made.seat].portrait,
                name=say.name(made.seat),
                bid=made.bid,
                auto=made.auto,
                wild=this_round.ladder.wild,
            )
            for made in reversed(this_round.bids)
        )
        last_round = part("last_round", reveal=reveal, say=say, just_now=bool(position.reveal))
        return render("history", last_round=last_round, bids=bids)

    def _bar(self, me: Sitter | None, view: Perspective | None, has_panel: bool) -> Markup:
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

    def _room_panel(self, me: Sitter | None) -> Markup:
        roster = self._roster
        if roster.solo or roster.room.gathering:
            return Markup()
        return part(
            "room", scene=roster, room=roster.room, seated=bool(me), host=bool(me and me.host)
        )

    @cached_property
    def _roster(self) -> Roster:
        return self.scene.roster

    @cached_property
    def _ms_left(self) -> int | None:
        """Time left instead of a deadline, because a phone's clock may be wrong."""
        if self.scene.clock is None:
            return None
        return max(0, round((self.scene.clock.deadline - timezone.now()).total_seconds() * 1000))
