"""Shows the admin in the moderator's time zone, which static/js/admin-zone.js keeps in a cookie."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponseBase]

COOKIE = "liarsdice_zone"

_known_zones = cache(available_timezones)


def moderators_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        zone = request.COOKIES.get(COOKIE) if request.path_info.startswith("/admin/") else None
        if not zone or zone not in _known_zones():
            return get_response(request)
        with timezone.override(zone):
            return get_response(request)

    return middleware
