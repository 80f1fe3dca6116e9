"""Undoes what a proxy did to a request, so that the rest of the site sees what the visitor sent."""

import re
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port

from . import proxy_faults
from .public_url import PublicUrl

# This matches an IP address or a name with no dot, such as a container's.
INTERNAL = re.compile(r"[\d.]+|\[.+\]|[^.]+")


def as_sent(scope: Any) -> Any:
    """Return an ASGI scope with the visitor's address, scheme, host and path."""
    # Daphne takes the root path from a header, which would let anyone choose a page's links.
    scope = scope | {"root_path": ""}
    if url := settings.LIARSDICE_URL:
        scope |= _at(url, scope)
    if settings.LIARSDICE_BEHIND_PROXY:
        scope |= _forwarded(scope)
    proxy_faults.check(scope)
    return scope


def _at(url: PublicUrl, scope: Any) -> dict[str, Any]:
    def restored(name: bytes, value: bytes) -> bytes:
        if name == b"host" and settings.LIARSDICE_BEHIND_PROXY:
            # Many proxies drop the port, or send the address that they connected to.
            domain, _port = split_domain_port(value.decode("latin-1"))
            return url.host.encode() if domain == url.name or INTERNAL.fullmatch(domain) else value
        if name == b"cookie" and url.prefix:
            # Of two cookies with one name, a browser sends ours first and Django reads the last.
            return b";".join(reversed(value.split(b";")))
        return value

    stripped = not f"{scope['path']}/".startswith(f"{url.prefix}/")
    return {
        "headers": [(name, restored(name, value)) for name, value in scope["headers"]],
        "path": url.prefix + scope["path"] if stripped else scope["path"],
        "root_path": url.prefix,
        "scheme": url.scheme,
    }


def _forwarded(scope: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if addresses := _listed(scope, b"x-forwarded-for"):
        # A visitor can forge all but the last. Hosts without the URL setting expect the first.
        found["client"] = (addresses[-1 if settings.LIARSDICE_URL else 0], 0)
    if schemes := _listed(scope, b"x-forwarded-proto"):
        found["scheme"] = "https" if schemes[0].lower() in ("https", "wss") else "http"
    return found


def _listed(scope: Any, header: bytes) -> list[str]:
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return values.decode("latin-1").replace(",", " ").split()
