"""The hidden log of events, from which scripts animate the table and announce it."""

from games.rendering.text import event_log, status
from games.rendering.text.narrator import Narrator
from games.rules import Perspective
from games.scenes import Scene, Viewer

from .regions import Region, region


def event_log_of(scene: Scene, viewer: Viewer, view: Perspective, say: Narrator) -> Region:
    position = view.position
    height = position.bid.quantity / position.ladder.dice if position.bid else 0
    earlier = region(
        "earlier_events",
        say=say,
        reveal=position.reveals[-1] if position.reveals else None,
        exits=position.exits,
        over=position.over,
        roll=event_log.roll_of(view),
    )
    latest = region(
        "latest_events",
        turn_token=scene.turn_token,
        title=status.title(scene, viewer),
        round=position.round,
        bid_height=round(height, 2),
        summary=event_log.summary(view, say, scene.room.scenario),
        events=tuple(event_log.since_the_roll(view, viewer, say, scene.room.scenario)),
    )
    return region("event_log", {"earlier-events": earlier, "latest-events": latest})
