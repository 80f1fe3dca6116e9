"""A tournament's own page, and the presses that it sends."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests, typed
from accounts.forms import AppearanceForm
from accounts.limits import address_of
from games import dispatch
from games.access import invitations
from games.access.viewers import made_for_someone_else
from games.rendering.table import FRAME_FORMAT
from games.rendering.text.previews import Preview
from games.rules import MAX_SEATS
from tournaments import limits
from tournaments.actions import entries, organising
from tournaments.models import Tournament
from tournaments.queries.overviews import read_overview
from tournaments.rendering import wording
from tournaments.rendering.page import Page, RefusedName, table_of

from . import strip
from .decorators import in_tournament, staying_at

# These cannot be undone, so each has a page that asks first.
ASKS_FIRST = ("leave", "call-time", "end")


@require_http_methods(["GET", "HEAD", "POST"])
@in_tournament
def tournament(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    if request.method == "POST":
        return _press(request, tournament, user_id)
    return _page(request, tournament, user_id)


@require_safe
@in_tournament
def frame(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    """Stand in for a socket that is down."""
    if made_for_someone_else(request.GET, user_id):
        return HttpResponse(status=HTTPStatus.CONFLICT)
    page = _check_in(tournament, user_id)
    return HttpResponse(page.frame(page.parts_for(user_id)), content_type="application/json")


def _press(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    code, action = tournament.code, request.POST.get("action", "")
    verb, _space, choice = action.partition(" ")
    if verb in ASKS_FIRST and "confirmed" not in request.POST:
        if verb != "leave":
            organising.require_organiser(tournament, user_id)
        context = {"tournament": tournament, "verb": verb, "action": action}
        return render(
            request, "tournaments/confirm.html", context | {"back": staying_at(tournament)}
        )
    match verb:
        case "join":
            return _join(request, tournament, user_id)
        case "sit-out":
            entries.sit_out(code, user_id)
        case "leave":
            entries.leave(code, user_id)
        case "deal":
            organising.deal(code, user_id, typed.key(choice))
            return redirect(tournament)
        case "pause" | "resume":
            organising.set_paused(code, user_id, verb == "pause")
        case "call-time":
            organising.call_time(code, user_id, typed.key(choice))
        case "end":
            organising.end_early(code, user_id)
        case _:
            raise dispatch.not_understood()
    return redirect(staying_at(tournament))


def _join(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    limits.JOINS.spend(address_of(request))
    # This check comes first, so that no guest is made or renamed only to be turned away.
    entries.require_welcome(tournament, user_id)
    latest = tournament.entries.order_by("-pk").values_list("user__portrait", flat=True)
    user = guests.current_user_or_new_guest(request, unlike=list(latest[: MAX_SEATS - 1]))
    if name := request.POST.get("guest_name", "").strip():
        form = AppearanceForm({"guest_name": name, "portrait": user.portrait}, instance=user)
        if not form.is_valid():
            why = " ".join(map(str, form.errors.get("guest_name", ())))
            return _page(request, tournament, user.pk, RefusedName(name, why))
        form.save()
    entries.join(tournament.code, user.pk)
    request.session[strip.SESSION_KEY] = True
    return redirect(tournament)


def _page(
    request: HttpRequest,
    tournament: Tournament,
    user_id: int | None,
    refused: RefusedName | None = None,
) -> HttpResponse:
    page = _check_in(tournament, user_id)
    table = table_of(page.overview, user_id)
    if table and request.GET.get("stay") != str(tournament.round):
        return redirect(table)
    about = " ".join([wording.terms(tournament), _("No account is needed.")])
    context = {
        "tournament": tournament,
        "parts": page.whole(user_id, refused),
        "entered": user_id in page.overview.by_user,
        "preview": Preview(str(tournament), about),
        "link": invitations.link(request, tournament),
        "viewer": user_id or "",
        "frame_format": FRAME_FORMAT,
        "now": timezone.now(),
    }
    return render(request, "tournaments/tournament.html", context, status=400 if refused else 200)


def _check_in(tournament: Tournament, user_id: int | None) -> Page:
    if user_id:
        entries.note_seen(tournament, [user_id])
    return Page(read_overview(tournament))
