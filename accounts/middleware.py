import logging
from typing import Any

from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from . import conduct, guests
from .models import User
from .signals import guest_logged_in

logger = logging.getLogger(__name__)

OPEN_TO_THE_SUSPENDED = ("account_logout", "download_data", "delete_account", "healthz", "metrics")


class MergeGuestMiddleware(MiddlewareMixin):
    """Merges a session's guest into its account, by whichever page they logged in.

    The session leads to the guest until that has worked, so the next request tries again.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if session.accessed and guests.SESSION_KEY in session and request.user.is_authenticated:
            try:
                if guest := guests.guest_of(session):
                    guest_logged_in.send(User, guest=guest, user=get_user(request))
            except Exception:
                logger.exception("Could not merge a guest into account %s", request.user.pk)
            else:
                del session[guests.SESSION_KEY]
        return response


class SuspensionMiddleware(MiddlewareMixin):
    """Shows a suspended player why, and until when, in place of any page."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if (route := request.resolver_match) and route.view_name in OPEN_TO_THE_SUSPENDED:
            return None
        user_id = request.user.pk or request.session.get(guests.SESSION_KEY)
        if user_id and (suspension := conduct.suspension_of(user_id)):
            context = {"suspension": suspension, "how_long": conduct.how_long(suspension.until)}
            response = render(request, "accounts/suspended.html", context, status=403)
            add_never_cache_headers(response)
            return response
        return None
