"""A room on a television: the felt, the score and the podium. Only its host gets any buttons."""

from django.conf import settings

from games.rendering.text import status
from games.rendering.text.narrator import Narrator
from games.scenes import AccessDenied, Scene, Viewer

from .dock import status_lines
from .events import event_log_of
from .felt import Felt
from .regions import Region, region


def big_screen(scene: Scene, viewer: Viewer, refusal: str) -> Region:
    view, roster, title = viewer.perspective, scene.roster, status.title(scene, viewer)
    if viewer.denied:
        finished = viewer.denied == AccessDenied.FINISHED
        return region("screen/closed", finished=finished, title=title)
    regions = {"remarks": region("remarks", scene=roster, me=None)}
    if viewer.hosting:
        regions["hosting"] = region("screen/hosting", scene=roster)
    if viewer.hosting and scene.room.screen_host:
        regions["room-panel"] = region("room", scene=roster, seated=False, host=True)
    if view is None:
        return region("screen/lobby", regions, scene=roster, title=title, refusal=refusal)

    position, say = view.position, Narrator(scene.players, None)
    regions |= {
        "felt": Felt(scene, position).seen_from(view, say),
        "status": status_lines(scene, view, say, None, None, refusal),
        "board": region("screen/score", scene=roster),
        "event-log": event_log_of(scene, viewer, view, say),
    }
    if position.reveal:
        regions["tally"] = region("tally", reveal=position.reveal, say=say)
    if position.over:
        regions["sheet"] = region("screen/result", position=position, say=say)
    return region(
        "screen/game",
        regions,
        match=scene.turn_token.partition(".")[0],
        over=position.over,
        pace=min(settings.LIARSDICE_PACE, 1),
    )
