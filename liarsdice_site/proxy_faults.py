"""Says in the log when a proxy is set up wrongly, and what mends it."""

import logging
from threading import Lock
from typing import Any

from cachetools import TTLCache, cached
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
from django.middleware.csrf import REASON_NO_REFERER
from django.views import csrf

logger = logging.getLogger(__name__)

REPEAT_SECONDS = 10 * 60

NO_SCHEME = (
    "Redirecting to HTTPS, because the proxy did not send X-Forwarded-Proto. If pages redirect "
    "without end, set LIARSDICE_URL to the address that visitors type."
)
PLAIN_SCHEME = (
    "Redirecting to HTTPS, because the proxy sent X-Forwarded-Proto: http. If pages redirect "
    "without end, have it send https, or set LIARSDICE_URL and have it leave that header out."
)
NO_ADDRESS = (
    "A request had no X-Forwarded-For. Have the proxy send it, or all visitors share one rate "
    "limit. If there is no proxy, set LIARSDICE_BEHIND_PROXY=no."
)
OTHER_HOST = (
    "Refused a request for %.200r, which is not the host in LIARSDICE_URL. If it came from your "
    "proxy, have the proxy pass on the browser's Host header."
)
NO_UPGRADE = (
    "A WebSocket arrived as a plain request, so tables are polling. "
    "Have the proxy pass the Upgrade and Connection headers, over HTTP/1.1."
)
NO_ORIGIN = (
    "Refused a form that did not say where it came from. If the proxy adds Referrer-Policy: "
    "no-referrer, or removes Origin and Referer, set Referrer-Policy: same-origin there and pass "
    "both on. LIARSDICE_URL cannot mend this."
)
OTHER_ORIGIN = (
    "Refused a form from %.200r, because the site takes itself to be at %r. If the first is this "
    "site, behind a proxy, set LIARSDICE_URL to the address that visitors type."
)


def check(scope: Any) -> None:
    """Look for the faults that show in a request's headers."""
    if scope["type"] != "http" or scope["path"].endswith(("/healthz", "/metrics")):
        return
    headers = dict(scope["headers"])
    domain, _port = split_domain_port(headers.get(b"host", b"").decode("latin-1"))
    if settings.LIARSDICE_URL and not validate_host(domain, settings.ALLOWED_HOSTS):
        _warn(OTHER_HOST, domain)
    elif settings.SECURE_SSL_REDIRECT and scope["scheme"] != "https":
        _warn(PLAIN_SCHEME if b"x-forwarded-proto" in headers else NO_SCHEME)
    elif b"sec-websocket-key" in headers:
        _warn(NO_UPGRADE)
    elif settings.LIARSDICE_BEHIND_PROXY and b"x-forwarded-for" not in headers:
        _warn(NO_ADDRESS)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    ours = f"{request.scheme}://{request.get_host()}"
    origin = request.headers.get("Origin", ours)
    if origin == "null" or reason == REASON_NO_REFERER:
        _warn(NO_ORIGIN)
    elif origin != ours:
        _warn(OTHER_ORIGIN, origin, ours)
    return csrf.csrf_failure(request, reason)


# Anyone can cause these, so each is logged only now and then.
@cached(TTLCache(maxsize=16, ttl=REPEAT_SECONDS), key=lambda fault, *_: fault, lock=Lock())
def _warn(fault: str, *details: str) -> None:
    logger.warning(fault, *details)
