from datetime import UTC, datetime, time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests, ledger
from games.queries import leaderboards

BOARDS = {
    "week": (_("This week"), leaderboards.by_this_weeks_xp),
    "all-time": (_("All time"), leaderboards.by_xp),
    "rating": (_("Rating"), leaderboards.by_rating),
}


@never_cache
@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    chosen = request.GET.get("by", "")
    chosen = chosen if chosen in BOARDS else "week"
    context = {
        "tabs": {name: label for name, (label, _read) in BOARDS.items()},
        "chosen": chosen,
        "in_xp": chosen != "rating",
        "week_began": datetime.combine(ledger.week_of(timezone.now()), time(), UTC),
        "board": BOARDS[chosen][1](guests.current_user(request)),
    }
    return render(request, "games/leaderboard.html", context)
