from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.limits import address_of
from accounts.models import User
from games.access import limits
from games.actions import quick_play, rooms
from games.forms.home import JoinForm, SetUpForm
from games.models import Room
from games.queries.home import SetUp, last_set_up, public_matches, rooms_to_go_back_to
from games.queries.replays import latest_public_matches
from games.rendering.table.showcase import showcase
from games.rendering.text import previews
from siteinfo.current import site_for

from .decorators import post_or_redirect

MATCHES_A_PAGE = 24
ROOMS_A_PAGE = 24


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request)


@post_or_redirect("home")
def play_now(request: HttpRequest) -> HttpResponse:
    form = SetUpForm(request.POST, set_up=SetUp())
    if not form.is_valid():
        return _page(request, status=400, set_up_form=form)
    return redirect(rooms.create_solo(_room_maker(request), form.set_up()))


@post_or_redirect("home")
def create_room(request: HttpRequest) -> HttpResponse:
    return redirect(rooms.create_online(_room_maker(request)))


@post_or_redirect("home")
def enter_quick_play(request: HttpRequest) -> HttpResponse:
    return redirect(quick_play.enter(guests.current_user_or_new_guest(request)))


@never_cache
@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    pages = Paginator(public_matches().prefetch_related("players"), MATCHES_A_PAGE)
    context = {"page": pages.get_page(request.GET.get("page")), "replays": latest_public_matches()}
    return render(request, "games/watch.html", context)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    form = JoinForm(request.GET)
    if form.is_valid():
        code, user = form.cleaned_data["code"], guests.current_user(request)
        if table := limits.try_code(code, user.pk if user else None, address_of(request)):
            return redirect(table.room)
        form.add_error("code", _("No room has that code."))
    return render(request, "games/no_such_room.html", {"join_form": form}, status=404)


def _room_maker(request: HttpRequest) -> User:
    limits.NEW_ROOMS.spend(address_of(request))
    return guests.current_user_or_new_guest(request)


def _page(request: HttpRequest, status: int = 200, **forms: SetUpForm) -> HttpResponse:
    user = guests.current_user(request)
    my_rooms = Paginator(rooms_to_go_back_to(user) if user else Room.objects.none(), ROOMS_A_PAGE)
    context = {
        "showcase": showcase(),
        "preview": previews.of_the_site(site_for(request).title),
        "set_up_form": SetUpForm(set_up=last_set_up(user)),
        "join_form": JoinForm(),
        "my_rooms": my_rooms.get_page(request.GET.get("page")),
        "live_games": public_matches().count(),
    }
    return render(request, "games/home.html", context | forms, status=status)
