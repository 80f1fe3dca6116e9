from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from . import conduct, guests

OPEN_TO_THE_SUSPENDED = ("account_logout", "download_data", "delete_account")


class SuspensionMiddleware(MiddlewareMixin):
    """Shows a suspended player why, and until when, in place of any page."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        user_id = request.user.pk or request.session.get(guests.SESSION_KEY)
        route = request.resolver_match
        if user_id is None or (route and route.view_name in OPEN_TO_THE_SUSPENDED):
            return None
        if suspension := conduct.suspension_of(user_id):
            context = {"suspension": suspension, "how_long": conduct.how_long(suspension.until)}
            response = render(request, "accounts/suspended.html", context, status=403)
            add_never_cache_headers(response)
            return response
        return None
