"""What a table's page asks of its tournament. The table knows only its own room's code."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.limits import address_of
from games import codes
from tournaments import limits
from tournaments.models import Heat
from tournaments.queries.lists import heat_in_room
from tournaments.queries.overviews import read_overview
from tournaments.rendering.page import Page

from .decorators import no_such_tournament


@never_cache
@require_safe
def tournament_of(request: HttpRequest, code: str) -> HttpResponse:
    heat, _user_id = _find(request, code)
    return redirect(heat.tournament) if heat else no_such_tournament(request)


@never_cache
@require_safe
def standings(request: HttpRequest, code: str) -> HttpResponse:
    heat, user_id = _find(request, code)
    if heat is None:
        raise Http404
    return HttpResponse(Page(read_overview(heat.tournament)).panel(user_id))


def _find(request: HttpRequest, code: str) -> tuple[Heat | None, int | None]:
    user_id = user.pk if (user := guests.current_user(request)) else None
    heat = heat_in_room(codes.tidy(code))
    limits.admit(heat.tournament if heat else None, user_id, address_of(request))
    return heat, user_id
