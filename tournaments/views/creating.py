"""The list of tournaments, with the form that creates one."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import conduct, guests
from accounts.limits import address_of
from tournaments import limits
from tournaments.actions import organising
from tournaments.forms import TournamentForm
from tournaments.models import MOST_PEOPLE, Tournament
from tournaments.queries import lists
from tournaments.rendering import wording

ON_A_PAGE, LATEST_PUBLIC = 20, 3


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def tournaments(request: HttpRequest) -> HttpResponse:
    user, sent = guests.current_user(request), request.method == "POST"
    muted = bool(sent and user and conduct.is_muted(user.pk))
    form = TournamentForm(request.POST if sent else None, muted)
    if form.is_valid():
        limits.NEW_TOURNAMENTS.spend(address_of(request))
        organiser = guests.current_user_or_new_guest(request)
        return redirect(organising.create(organiser, form.tournament()))
    mine = Paginator(lists.of_user(user) if user else Tournament.objects.none(), ON_A_PAGE)
    context = {
        "form": form,
        "length": _length(request),
        "most_people": MOST_PEOPLE,
        "coming_up": lists.coming_up(),
        "latest": lists.latest_public()[:LATEST_PUBLIC],
        "page": mine.get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/list.html", context, status=400 if sent else 200)


@require_safe
def length(request: HttpRequest) -> HttpResponse:
    """The estimate for the choices in the query, which the form asks for as they change."""
    return HttpResponse(_length(request), content_type="text/plain; charset=utf-8")


def _length(request: HttpRequest) -> str:
    choices = (request.POST or request.GET).copy()
    choices.pop("name", None)
    form = TournamentForm(choices)
    if not form.is_valid():
        return ""
    chosen = form.tournament()
    return f"{wording.terms(chosen)} {wording.estimate(chosen)}"
