"""Keeps sessions under a cookie name that no other Django site on the host will overwrite."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse, parse_cookie

# Browsers may still hold a cookie with Django's default name, from an earlier release. It is never
# deleted, because it may belong to another site.
FORMER_COOKIE_NAME = "sessionid"


def key_in_cookies(cookies: Mapping[str, str]) -> str | None:
    key = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(FORMER_COOKIE_NAME, "")
    # A cookie can spell out a null character, which PostgreSQL refuses to look up.
    return key if key.isalnum() else None


def key_in_scope(scope: Any) -> str | None:
    header: bytes = dict(scope["headers"]).get(b"cookie", b"")
    return key_in_cookies(parse_cookie(header.decode("latin-1")))


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = self.SessionStore(key_in_cookies(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, renamed = request.session, settings.SESSION_COOKIE_NAME in request.COOKIES
        if session.accessed and session.keys() and not renamed:
            # Saving the session sets the cookie under its new name.
            session.modified = True
        return super().process_response(request, response)
