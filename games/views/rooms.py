from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import guests
from accounts.forms import AppearanceForm
from accounts.limits import address_of
from accounts.models import User
from games import codes, dispatch
from games.access import invitations, limits
from games.actions import presence, quick_play, seats
from games.actions.changes import require_seat
from games.errors import Refused
from games.forms.home import JoinForm
from games.queries.home import is_new_to_the_game
from games.table import Table

from .queues import follow
from .tables import answer_with_frame, page_context

TableView = Callable[[HttpRequest, Table, User | None], HttpResponse]


def at_table(view: TableView) -> Callable[[HttpRequest, str], HttpResponse]:
    """Find the room and the viewer for a view, and take a refusal back to the room's page."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        user = guests.current_user(request)
        table = limits.try_code(codes.tidy(code), _id(user), address_of(request))
        if table is None:
            return render(request, "games/no_such_room.html", {"join_form": JoinForm()}, status=404)
        try:
            return follow(request, table, _id(user)) or view(request, table, user)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(table.room)

    return never_cache(wrapper)


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def room(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if request.method == "POST":
        dispatch.perform(table.room.code, _id(user), request.POST)
        return redirect(table.room)
    if table.seat_of(_id(user)):
        presence.note_visit(table.room, _id(user))
    return _page(request, table, user, AppearanceForm(instance=user) if user else None)


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def frame(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if "polling" in request.GET:
        browser = salted_hmac("presence", request.META.get("CSRF_COOKIE", "")).hexdigest()
        presence.note_visit(table.room, _id(user), browser)
    return answer_with_frame(request, table, _id(user))


@require_safe
@at_table
def qr_code(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    picture = invitations.qr_code(invitations.link(request, table.room))
    return HttpResponse(picture, content_type="image/svg+xml")


@require_POST
@at_table
def take_seat(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if user is None:
        # This check comes first, so that no guest is made only to be turned away.
        seats.require_welcome(table, None)
    portraits = [seat.portrait for seat in table.seats]
    seats.take_seat(table.room.code, guests.current_user_or_new_guest(request, unlike=portraits))
    return redirect(table.room)


@require_POST
@at_table
def play_bots_instead(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    seated = require_seat(table, _id(user)).user
    assert seated
    limits.NEW_ROOMS.spend(address_of(request))
    return redirect(quick_play.play_bots_instead(table.room.code, seated))


@require_POST
@at_table
def change_look(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    require_seat(table, _id(user))
    form = AppearanceForm(request.POST, instance=user)
    if not form.is_valid():
        return _page(request, table, user, form)
    form.save()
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
    refusals = [
        str(message)
        for message in messages.get_messages(request)
        if message.level == messages.ERROR
    ]
    context = page_context(table, _id(user), refusals[-1] if refusals else "") | {
        "address": table.room.get_absolute_url(),
        "link": invitations.link(request, table.room),
        "look_form": look_form,
        "hints": is_new_to_the_game(user),
    }
    return render(request, "games/room.html", context)


def _id(user: User | None) -> int | None:
    return user.pk if user else None
