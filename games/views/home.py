from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests, ledger
from accounts.levels import Level
from accounts.limits import address_of
from accounts.models import User
from games import timing
from games.access import limits
from games.actions import quick_play, rooms
from games.forms.home import JoinForm, SetUpForm
from games.models import Room
from games.queries import invitations, rivals, standby
from games.queries.home import SetUp, last_set_up, public_matches, rooms_to_go_back_to
from games.queries.replays import latest_public_matches
from games.rendering.table.showcase import showcase
from games.rendering.text import previews
from siteinfo.current import site_for

from .decorators import post_or_redirect
from .standby import SESSION_KEY

MATCHES_A_PAGE = 24
ROOMS_A_PAGE = 24
INVITATIONS = RIVALS = 3


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request)


@post_or_redirect("home")
def play_now(request: HttpRequest) -> HttpResponse:
    form = SetUpForm(request.POST, set_up=SetUp())
    if not form.is_valid():
        return _page(request, status=400, set_up_form=form)
    return redirect(rooms.create_solo(room_maker(request), form.set_up()))


@post_or_redirect("home")
def create_room(request: HttpRequest) -> HttpResponse:
    return redirect(rooms.create_online(room_maker(request)))


@post_or_redirect("home")
def enter_quick_play(request: HttpRequest) -> HttpResponse:
    room = quick_play.enter(guests.current_user_or_new_guest(request))
    request.session.pop(SESSION_KEY, None)
    return redirect(room)


@never_cache
@require_safe
def news(request: HttpRequest) -> HttpResponse:
    """The part of the home page that keeps itself up to date."""
    return render(request, "games/news.html", _news(request, guests.current_user(request)))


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
        user = guests.current_user(request)
        asked = form.cleaned_data["code"], user.pk if user else None, address_of(request)
        for path in settings.CODE_LOOKUPS:
            if found := import_string(path)(*asked):
                return redirect(found)
        if table := limits.try_code(*asked):
            return redirect(table.room)
        form.add_error("code", _("No room or tournament has that code."))
    return render(request, "games/no_such_room.html", {"join_form": form}, status=404)


def room_maker(request: HttpRequest) -> User:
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
        "news_seconds": timing.HOME_POLL,
        **_news(request, user),
        **(_welcome_back(user) if user else {}),
    }
    return render(request, "games/home.html", context | forms, status=status)


def _news(request: HttpRequest, user: User | None) -> dict[str, object]:
    # Someone on standby hears of other players from their strip.
    on_standby = SESSION_KEY in request.session
    return {
        "someone_waits": not on_standby and standby.is_anyone_waiting(user),
        "invitations": list(invitations.received_by(user).filter(declined=False)[:INVITATIONS])
        if user
        else [],
    }


def _welcome_back(user: User) -> dict[str, object]:
    balance = ledger.balance_of(user)
    return {
        "balance": balance,
        "level": Level(balance.xp),
        "rivals": rivals.with_records(user, list(rivals.to_play_again(user)[:RIVALS])),
    }
