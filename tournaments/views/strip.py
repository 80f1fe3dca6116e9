"""The strip that tops other pages during a tournament, and calls a player to their table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from tournaments import timing
from tournaments.actions import entries
from tournaments.models import NOT_OVER, Entry, Stage
from tournaments.queries.lists import has_dice

# The session has the code of the tournament joined last, so nobody else's pages need a query.
SESSION_KEY = "tournament"
POLL_SECONDS = 5


def strip_context(request: HttpRequest) -> dict[str, object]:
    joined = Entry.objects.active().filter(
        user=guests.current_user(request),
        tournament__code=request.session.get(SESSION_KEY),
        tournament__stage__in=NOT_OVER,
    )
    if (entry := joined.select_related("tournament").first()) is None:
        request.session.pop(SESSION_KEY, None)
        return {}
    tournament = entry.tournament
    if tournament.stage == Stage.OPEN and not _may_start_soon(entry):
        return {}
    entries.note_seen(tournament, [entry.user_id or 0])
    return {"tournament": tournament, "called": has_dice(entry), "seconds": POLL_SECONDS}


@never_cache
@require_safe
def news(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/strip_news.html", strip_context(request))


def _may_start_soon(entry: Entry) -> bool:
    """A private tournament has no set time, so it is taken to be near while the visitor is."""
    if starts_at := entry.tournament.starts_at:
        return starts_at - timezone.now() < timing.REMINDER
    return timezone.now() - entry.seen_at < timing.REMINDER
