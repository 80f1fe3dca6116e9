"""The strip that tops other pages during a tournament, and calls a player to their table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from tournaments import timing
from tournaments.actions import entries
from tournaments.models import Entry
from tournaments.queries.lists import open_entries

# The session marks a browser that has joined, so that nobody else's pages need a query.
SESSION_KEY = "tournament"
POLL_SECONDS = 5


def strip_context(request: HttpRequest) -> dict[str, object]:
    """The strip for a new page. It is empty if none of the visitor's tournaments is near."""
    joined = list(open_entries(guests.current_user(request)))
    if not joined:
        request.session.pop(SESSION_KEY, None)
    return _check_in([each for each in joined if each.tournament.round or _may_start_soon(each)])


@never_cache
@require_safe
def news(request: HttpRequest) -> HttpResponse:
    joined = list(open_entries(guests.current_user(request)))
    return render(request, "tournaments/strip_news.html", _check_in(joined))


def _check_in(joined: list[Entry]) -> dict[str, object]:
    if not joined:
        return {}
    for entry in joined:
        entries.note_seen(entry.tournament, [entry.user_id or 0])
    return {"entry": joined[0], "seconds": POLL_SECONDS}


def _may_start_soon(entry: Entry) -> bool:
    """A private tournament has no set time, so it is taken to be near while the visitor is."""
    if starts_at := entry.tournament.starts_at:
        return starts_at - timezone.now() < timing.REMINDER
    return timezone.now() - entry.seen_at < timing.REMINDER
