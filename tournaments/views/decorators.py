from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts import guests
from accounts.limits import address_of
from games.errors import Refused
from games.forms.home import JoinForm
from tournaments import limits
from tournaments.models import Tournament

TournamentView = Callable[[HttpRequest, Tournament, int | None], HttpResponse]


def in_tournament(view: TournamentView) -> Callable[[HttpRequest, str], HttpResponse]:
    """Find the tournament and the viewer's id for a view, and take a refusal back to its page."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        user_id = user.pk if (user := guests.current_user(request)) else None
        if (tournament := limits.try_code(code, user_id, address_of(request))) is None:
            return no_such_tournament(request)
        try:
            return view(request, tournament, user_id)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(staying_at(tournament))

    return never_cache(wrapper)


def no_such_tournament(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/unknown.html", {"join_form": JoinForm()}, status=404)


def staying_at(tournament: Tournament) -> str:
    """The address of a visit that does not send a player straight back to this round's table."""
    stay = f"?stay={tournament.round}" if tournament.in_a_round else ""
    return tournament.get_absolute_url() + stay
