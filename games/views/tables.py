"""What a room's page and an embedded game's page have in common."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from games import dispatch
from games.errors import Refused
from games.queries.tables import read_table
from games.queries.visibility import scene_of, viewer_of
from games.rendering.table import FRAME_FORMAT
from games.rendering.table.frames import Frames
from games.rendering.table.screens import Screens
from games.rendering.text import previews, status, words
from games.table import Table


def page_context(
    table: Table,
    user_id: int | None,
    refusal: str = "",
    typed_name: str = "",
    on_big_screen: bool = False,
) -> dict[str, object]:
    scene = scene_of(table)
    viewer = viewer_of(table, user_id, on_big_screen)._replace(typed_name=typed_name)
    my_move = bool(viewer.perspective and viewer.perspective.my_turn and not scene.paused)
    waits_for_me = my_move or (not scene.room.traits.online and table.due_at is None)
    return {
        "room": table.room,
        "title": status.title(scene, viewer),
        "preview": previews.of_room(scene, viewer) if scene.room.traits.online else None,
        "rules": words.terms(scene.room),
        "viewer": user_id or "",
        "on_big_screen": on_big_screen,
        "table": Screens(scene).of(viewer, refusal).__html__(),
        "frame_format": FRAME_FORMAT,
        "rolling": bool(scene.position and scene.position.turn == 1),
        "refreshes": not waits_for_me,
    }


def answer_with_frame(request: HttpRequest, table: Table, user_id: int | None) -> HttpResponse:
    """Stand in for a socket that is down: do what was pressed, and answer with a whole frame."""
    if request.method == "POST":
        try:
            dispatch.perform(table.room.code, user_id, request.POST)
        except Refused as refusal:
            return JsonResponse({"error": str(refusal)})
        table = read_table(table.room.code)
    viewer = viewer_of(table, user_id, on_big_screen="screen" in request.GET)
    frame, _screen = Frames(scene_of(table)).for_viewer(viewer)
    return HttpResponse(frame, content_type="application/json")
