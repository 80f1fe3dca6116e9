from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests, ledger, typed
from accounts.decorators import player_required
from accounts.levels import Level
from accounts.models import Balance, User
from games.forms.history import HistoryForm
from games.progression.achievements import ACHIEVEMENTS
from games.queries import profiles, rivals
from games.rendering.chart import AccuracyChart, Chart

ON_A_PROFILE = 5
ON_A_PAGE = 25
OPPONENTS_OFFERED = 7


@require_safe
@player_required
def own(request: HttpRequest, user: User) -> HttpResponse:
    balance = ledger.balance_of(user)
    private = {
        "has_public_view": profiles.has_a_profile(user),
        "chart": Chart(profiles.progress(balance)),
        "accuracy": AccuracyChart(profiles.latest_graded(user)),
        "entries": profiles.entries(user, ON_A_PROFILE, None),
    }
    return render(request, "profiles/own.html", _about(user, balance, public=False) | private)


@never_cache
@require_safe
def public(request: HttpRequest, user_id: int) -> HttpResponse:
    user = _player(user_id)
    context = _about(user, ledger.balance_of(user), public=True)
    if (me := guests.current_user(request)) and me != user:
        context["record"] = rivals.with_records(me, [user])[0].record
        context["may_invite"] = rivals.to_play_again(me).filter(pk=user.pk).exists()
    return render(request, "profiles/public.html", context)


@require_safe
@player_required
def history(request: HttpRequest, user: User) -> HttpResponse:
    return _history(request, user, public=False)


@never_cache
@require_safe
def public_history(request: HttpRequest, user_id: int) -> HttpResponse:
    return _history(request, _player(user_id), public=True)


@require_safe
@player_required
def entries(request: HttpRequest, user: User) -> HttpResponse:
    found = profiles.entries(user, ON_A_PAGE, _before(request))
    return render(request, "profiles/ledger.html", {"entries": found})


def _player(user_id: int) -> User:
    return get_object_or_404(profiles.with_a_profile(), pk=user_id)


def _history(request: HttpRequest, user: User, public: bool) -> HttpResponse:
    opponents = _opponents(request, user, public)
    form = HistoryForm(request.GET, opponents)
    if public:
        del form.fields["kind"]
    filters = form.filters()
    context = {
        "player": user,
        "own": not public,
        "form": form,
        "filtered": any(filters),
        "against": next((each for each in opponents if each.pk == filters.against), None),
        "being_finished": not public and profiles.has_deserted_match(user),
        "results": profiles.results(user, ON_A_PAGE, _before(request), public, filters),
    }
    return render(request, "profiles/history.html", context)


def _opponents(request: HttpRequest, user: User, public: bool) -> list[User]:
    """The people to filter by: the latest opponents, and whoever the address names."""
    played = user.played.filter(public=True) if public else user.played.all()
    found = list(rivals.opponents(user, played)[:OPPONENTS_OFFERED])
    if key := typed.key(request.GET.get("against", "")):
        found += profiles.with_a_profile().filter(pk=key).exclude(pk=user.pk)
    return list(dict.fromkeys(found))


def _about(user: User, balance: Balance, public: bool) -> dict[str, object]:
    return {
        "player": user,
        "balance": balance,
        "level": Level(balance.xp),
        "career": profiles.career_of(user),
        "achievements": ACHIEVEMENTS,
        "achieved": set(user.achievements.values_list("key", flat=True)),
        "results": profiles.results(user, ON_A_PROFILE, None, public),
    }


def _before(request: HttpRequest) -> int | None:
    """The pagination key in the query string. A missing or invalid one gives the first page."""
    return typed.key(request.GET.get("before", "")) or None
