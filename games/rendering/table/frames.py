"""A frame is the JSON message that brings a page up to date with a version of its table.

It has the `version`, the `turn` token, and either the whole table as `html`, or `regions`: the HTML
of each element that has changed, by its id.
"""

import orjson

from games.scenes import Scene, Viewer

from .regions import Region
from .screens import Screens


class Frames:
    """The frames of one scene. Viewers who see the same, as spectators do, share the work."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._screens = scene, Screens(scene)
        self._made: dict[tuple[object, ...], tuple[Region | None, str, Region]] = {}

    def for_viewer(self, viewer: Viewer, shown: Region | None = None) -> tuple[str, Region]:
        """Return the frame for a viewer whose screen is `shown`, and the screen that it makes."""
        view = viewer.perspective
        seat, role = view.seat if view else None, (viewer.on_big_screen, viewer.hosting)
        key = viewer.denied, viewer.seat_id, seat, role, id(shown)
        if key not in self._made:
            screen = self._screens.of(viewer)
            # `shown` is kept too, so that no other screen can be given its id.
            self._made[key] = shown, self._frame(screen, shown), screen
        return self._made[key][1:]

    def _frame(self, screen: Region, shown: Region | None) -> str:
        changes = screen.changes_since(shown) if shown else [("", screen)]
        regions = {id: each.__html__() for id, each in changes}
        frame = {"version": self._scene.version, "turn": self._scene.turn_token}
        body = {"html": regions[""]} if "" in regions else {"regions": regions}
        return orjson.dumps(frame | body).decode()
