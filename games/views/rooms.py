from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from accounts.limits import address_of
from accounts.models import User
from accounts.redirects import to_next
from games import codes, dispatch
from games.access import invitations, limits
from games.access.viewers import made_for_someone_else
from games.actions import presence, quick_play, seats
from games.actions.changes import require_seat
from games.errors import Refused
from games.forms.home import JoinForm
from games.queries.home import is_new_to_the_game
from games.table import Table

from . import looks, standby
from .decorators import post_or_redirect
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
            return _no_table(request, codes.tidy(code), user)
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
    if user and table.room.screen_host_id == user.pk:
        return redirect("big_screen", table.room.code)
    if table.seat_of(_id(user)):
        presence.note_visit(table.room, _id(user))
    return _page(request, table, user)


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def big_screen(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if request.method == "POST":
        try:
            dispatch.perform(table.room.code, _id(user), request.POST)
        except Refused as refusal:
            # Other refusals go to the room's page, which would put a hand on the television.
            messages.error(request, str(refusal))
        return redirect(request.path)
    if not table.room.traits.hosted:
        return redirect(table.room)
    if table.is_hosted_by(_id(user)):
        presence.note_visit(table.room, _id(user))
    context = page_context(table, _id(user), _last_refusal(request), on_big_screen=True) | {
        "address": request.path,
        "link": invitations.link(request, table.room),
        "code": codes.spaced(table.room.code),
    }
    return render(request, "games/big_screen.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def frame(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if made_for_someone_else(request.GET, _id(user)):
        return HttpResponse(status=HTTPStatus.CONFLICT)
    if "polling" in request.GET:
        browser = salted_hmac("presence", request.META.get("CSRF_COOKIE", "")).hexdigest()
        presence.note_visit(table.room, _id(user), browser)
    return answer_with_frame(request, table, _id(user))


@require_safe
@at_table
def qr_code(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    picture = invitations.qr_code(invitations.link(request, table.room))
    return HttpResponse(picture, content_type="image/svg+xml")


@post_or_redirect("room")
@at_table
def take_seat(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if not table.seat_of(_id(user)):
        # This check comes first, so that no guest is made or renamed only to be turned away.
        seats.require_welcome(table, _id(user))
    portraits = [seat.portrait for seat in table.seats]
    user = guests.current_user_or_new_guest(request, unlike=portraits)
    name = request.POST.get("guest_name", "").strip()
    if not name or looks.save(request, user, {"guest_name": name, "portrait": user.portrait}):
        seats.take_seat(table.room.code, user)
    return redirect(table.room)


@post_or_redirect("room")
@at_table
def play_bots_meanwhile(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    require_seat(table, _id(user))
    assert user
    limits.NEW_ROOMS.spend(address_of(request))
    room = quick_play.play_bots_meanwhile(table.room.code, user)
    request.session[standby.SESSION_KEY] = True
    return redirect(room)


@post_or_redirect("room")
@at_table
def step_aside(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    require_seat(table, _id(user))
    assert user
    quick_play.step_aside(table.room.code, user)
    request.session[standby.SESSION_KEY] = True
    return to_next(request)


@post_or_redirect("room")
@at_table
def change_look(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    require_seat(table, _id(user))
    assert user
    looks.save(request, user, request.POST.dict())
    return redirect(table.room)


@post_or_redirect("room")
@at_table
def leave(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    if table.seat_of(_id(user)):
        seats.leave(table.room.code, _id(user), confirmed="unconfirmed" not in request.POST)
    elif user and table.is_hosted_by(user.pk):
        seats.stop_hosting(table.room.code, user.pk)
    return redirect(_tournament_of(table) or "home")


def _page(request: HttpRequest, table: Table, user: User | None) -> HttpResponse:
    refusals = [_last_refusal(request)]
    form, typed_name = looks.form_to_show(request, user) if user else None, ""
    if form and form.errors and not table.seat_of(_id(user)):
        # The name was typed beside Take a seat, so it goes back there.
        refusals += map(str, form.errors.get("guest_name", []))
        typed_name = form.data.get("guest_name", "")
    context = page_context(table, _id(user), refusals[-1], typed_name) | {
        "address": table.room.get_absolute_url(),
        "link": invitations.link(request, table.room),
        "look_form": form if table.room.traits.online else None,
        "look_refused": form and form.errors and not typed_name,
        "named": form and "guest_name" not in form.fields,
        "hints": is_new_to_the_game(user),
        "pace": settings.LIARSDICE_PACE,
        "onward": None if table.live_game else _tournament_of(table),
    }
    return render(request, "games/room.html", context)


def _last_refusal(request: HttpRequest) -> str:
    errors = [each for each in messages.get_messages(request) if each.level == messages.ERROR]
    return str(errors[-1]) if errors else ""


def _tournament_of(table: Table) -> str | None:
    """The address that leads from a tournament's table back to the tournament."""
    room = table.room
    return reverse("tournament_of_table", args=[room.code]) if room.traits.dealt else None


def _no_table(request: HttpRequest, code: str, user: User | None) -> HttpResponse:
    """A singleplayer room closes to someone who leaves it, but Back should still lead somewhere."""
    wants_page = request.resolver_match and request.resolver_match.url_name == "room"
    if wants_page and user and (player := user.played.filter(match__room__code=code).last()):
        stopped = player.match.aborted
        heading = _("A moderator stopped this game") if stopped else _("You left this game")
        return render(request, "games/left_game.html", {"player": player, "heading": heading})
    return render(request, "games/no_such_room.html", {"join_form": JoinForm()}, status=404)


def _id(user: User | None) -> int | None:
    return user.pk if user else None
