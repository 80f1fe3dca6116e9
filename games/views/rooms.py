from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import guests
from accounts.forms import AppearanceForm
from accounts.models import User
from games import codes, commands
from games.actions import rooms, seats
from games.actions.changes import Refused, require_seat
from games.forms import JoinForm
from games.queries.home import is_new_to_the_game
from games.queries.tables import Table, find_table
from games.rendering import status, words
from games.rendering.frames import Frames

TableView = Callable[[HttpRequest, Table, User | None], HttpResponse]


def at_table(view: TableView) -> Callable[[HttpRequest, str], HttpResponse]:
    """Finds the room and the viewer, and takes a refusal back to the room's page."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        user = guests.current_user(request)
        table = find_table(codes.tidy(code), _id(user))
        if table is None:
            return render(request, "games/no_such_room.html", {"join_form": JoinForm()}, status=404)
        try:
            return view(request, table, user)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(table.room)

    return never_cache(wrapper)


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    return redirect(rooms.create_online(guests.current_user_or_new_guest(request)))


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def room(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if request.method == "POST":
        commands.perform(table.room.code, _id(user), request.POST)
        return redirect(table.room)
    return _page(request, table, user, AppearanceForm(instance=user) if user else None)


@require_safe
@at_table
def frame(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    """What the socket would send, for a page whose socket is down."""
    message = Frames(table.scene()).message(table.viewer(_id(user)))
    return HttpResponse(message, content_type="application/json")


@require_POST
@at_table
def take_seat(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    seats.take_seat(table.room.code, guests.current_user_or_new_guest(request))
    return redirect(table.room)


@require_POST
@at_table
def change_look(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    require_seat(table, _id(user))
    form = AppearanceForm(request.POST, instance=user)
    if not form.is_valid():
        return _page(request, table, user, form)
    seats.show_new_look(table.room.code, form.save().pk)
    return redirect(table.room)


@require_POST
@at_table
def leave(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if table.seat_of(_id(user)):
        seats.leave(table.room.code, _id(user))
    return redirect("home")


def _page(
    request: HttpRequest, table: Table, user: User | None, look_form: AppearanceForm | None
) -> HttpResponse:
    scene, viewer, game = table.scene(), table.viewer(_id(user)), table.game
    refusals = [str(message) for message in messages.get_messages(request)]
    my_move = bool(viewer.perspective and viewer.perspective.my_turn)
    waits_for_me = my_move or bool(table.room.solo and game and game.match.due_at is None)
    context = {
        "room": table.room,
        "title": status.title(viewer.perspective),
        "rules": words.rules(scene),
        "table": Frames(scene).html(viewer, refusals[-1] if refusals else ""),
        "look_form": look_form,
        "hints": is_new_to_the_game(user),
        "refreshes": not waits_for_me,
    }
    return render(request, "games/room.html", context)


def _id(user: User | None) -> int | None:
    return user.pk if user else None
