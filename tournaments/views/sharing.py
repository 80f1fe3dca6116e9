"""The ways to show a tournament to others: the big screen, the QR code and the calendar file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games import codes
from games.access import invitations
from tournaments.calendar import as_ics
from tournaments.models import Tournament
from tournaments.queries.overviews import read_overview
from tournaments.rendering.big_screen import big_screen

from .decorators import in_tournament


@require_safe
@in_tournament
def screen(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    context = {
        "tournament": tournament,
        "screen": big_screen(read_overview(tournament)),
        "link": invitations.link(request, tournament),
        "code": codes.spaced(tournament.code),
    }
    return render(request, "tournaments/big_screen.html", context)


@require_safe
@in_tournament
def screen_frame(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    return HttpResponse(big_screen(read_overview(tournament)))


@require_safe
@in_tournament
def qr_code(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    picture = invitations.qr_code(invitations.link(request, tournament))
    return HttpResponse(picture, content_type="image/svg+xml")


@require_safe
@in_tournament
def calendar(request: HttpRequest, tournament: Tournament, user_id: int | None) -> HttpResponse:
    if not tournament.public:
        raise Http404
    return HttpResponse(
        as_ics(tournament, invitations.link(request, tournament)),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, "tournament.ics")},
    )
