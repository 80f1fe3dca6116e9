"""The strip that tops every page while someone waits for Quick Play elsewhere."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.redirects import to_next
from games import timing
from games.actions import standby

from .decorators import post_or_redirect

# The session marks the browser that is waiting, so that nobody else's pages need a query.
SESSION_KEY = "standby"


def strip_context(request: HttpRequest) -> dict[str, object]:
    news = standby.check_in(guests.current_user(request))
    if news is standby.News.OVER:
        request.session.pop(SESSION_KEY, None)
    return {"news": news, "seconds": timing.STANDBY_POLL}


@never_cache
@require_safe
def strip(request: HttpRequest) -> HttpResponse:
    return render(request, "standby/news.html", strip_context(request))


@post_or_redirect("home")
def stop(request: HttpRequest) -> HttpResponse:
    if user := guests.current_user(request):
        standby.end(user)
    request.session.pop(SESSION_KEY, None)
    return to_next(request)
