"""Lays out what each viewer of a room sees: the game, the lobby, or why they are kept out."""

from functools import cached_property

from django.conf import settings

from games.rendering.text import results
from games.rendering.text.narrator import Narrator
from games.rules import Perspective
from games.scenes import Scene, SeatView, Viewer

from .big_screen import big_screen
from .dock import dock
from .events import event_log_of
from .felt import Felt
from .regions import Region, region


class Screens:
    """The screens of one scene. What all its viewers share is worked out once."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def of(self, viewer: Viewer, refusal: str = "") -> Region:
        scene, view, me = self.scene, viewer.perspective, self.scene.seat_of(viewer)
        if viewer.on_big_screen:
            return big_screen(scene, viewer, refusal)
        if view:
            return self._game(viewer, view, refusal)
        panels = {"rules": self._rules} if viewer.denied else self._panels(me, view)
        bar = {"bar": self._bar(me, view, panels)}
        waiting = "matchmaking" if scene.room.matchmaking else "lobby"
        context = {"scene": scene, "room": scene.room, "viewer": viewer, "me": me}
        template = "access_denied" if viewer.denied else waiting
        return region(template, bar | panels, **context, refusal=refusal)

    def _game(self, viewer: Viewer, view: Perspective, refusal: str) -> Region:
        scene, position, me = self.scene, view.position, self.scene.seat_of(viewer)
        say = Narrator(scene.players, view.seat)
        may_talk = me is not None and scene.room.traits.online
        panels, felt = self._panels(me, view), self._felt.seen_from(view, say, may_talk)
        regions = {"bar": self._bar(me, view, panels), "felt": felt}
        if position.over:
            regions["sheet"] = region("sheet", scene=scene, viewer=viewer, me=me, say=say)
        regions |= {"dock": dock(scene, viewer, view, say, refusal), "history": self._history}
        regions |= panels | {"event-log": event_log_of(scene, viewer, view, say)}
        return region(
            "game",
            regions,
            match=scene.turn_token.partition(".")[0],
            over=position.over,
            may_talk=may_talk,
            coach=scene.room.coach,
            fast=scene.room.fast,
            pace=min(settings.LIARSDICE_PACE, 0.5 if scene.room.fast else 1),
        )

    def _bar(
        self, me: SeatView | None, view: Perspective | None, panels: dict[str, Region]
    ) -> Region:
        scene, position = self.scene, view.position if view else None
        if scene.room.traits.dealt and not (scene.in_play and _has_dice(view)):
            way_out = "tournament"
        elif not me or not (scene.room.traits.online or scene.in_play):
            way_out = "home"
        else:
            playing = view and scene.in_play and view.seat is not None
            way_out = "ask" if playing or self._last_person else "leave"
        return region(
            "bar",
            way_out=way_out,
            has_panel="room-panel" in panels,
            embedded=scene.room.embedded,
            traits=scene.room.traits,
            code=scene.room.code if scene.room.traits.dealt else "",
            watchers=scene.room.watchers,
            scenario=scene.room.scenario,
            round=position.round if position else None,
            ladder=(position.reveal or position).ladder if position else None,
        )

    def _panels(self, me: SeatView | None, view: Perspective | None) -> dict[str, Region]:
        """Return the panels that open over the table, and the remarks for screen readers."""
        scene, room = self.scene.roster, self.scene.room
        panels = {"rules": self._rules}
        if room.traits.online and not (room.matchmaking or room.traits.dealt):
            host = bool(me and me.host)
            panels["room-panel"] = region("room", scene=scene, seated=bool(me), host=host)
        if me:
            panels["confirm-leave"] = self._confirm_leave(view if scene.in_play else None)
        return panels | {"remarks": region("remarks", scene=scene, me=me)}

    def _confirm_leave(self, view: Perspective | None) -> Region:
        has_dice = _has_dice(view)
        return region(
            "confirm_leave",
            has_dice=has_dice,
            placing=results.placing(view) if view and not has_dice else "",
            last_person=self._last_person,
            traits=self.scene.room.traits,
            embedded=self.scene.room.embedded,
        )

    @cached_property
    def _rules(self) -> Region:
        return region("rules", rules=self.scene.room.rules, scenario=self.scene.room.scenario)

    @cached_property
    def _last_person(self) -> bool:
        """Whether a private room has one person left, who would end it by leaving."""
        people = sum(not seat.character.bot for seat in self.scene.seats)
        return self.scene.host is not None and people == 1

    @cached_property
    def _felt(self) -> Felt:
        assert self.scene.position
        return Felt(self.scene, self.scene.position)

    @cached_property
    def _history(self) -> Region:
        # Every viewer gets the same panel, so it says "you" only in singleplayer.
        say = Narrator(self.scene.players, None if self.scene.room.traits.online else 0)
        position = self._felt.position
        this_round = position.reveal or position
        reveal = position.reveals[-1] if position.reveals else None
        last_round = region(
            "last_round",
            say=say,
            reveal=reveal,
            rules=position.rules,
            just_now=bool(position.reveal),
        )
        bids = region("bids", say=say, bids=this_round.bids, wild=this_round.ladder.wild)
        return region("history", {"last-round": last_round, "bids": bids})


def _has_dice(view: Perspective | None) -> bool:
    return bool(view and view.seat in view.position.still_in)
