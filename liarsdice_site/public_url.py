"""Reads LIARSDICE_URL, the address that visitors type, and checks it against the other settings."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import idna
from django.core.exceptions import ImproperlyConfigured
from django.http.request import validate_host

from . import environment as env

USUAL_PORTS = {"http": 80, "https": 443}
THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"]


class PublicUrl(NamedTuple):
    scheme: str
    name: str
    port: int
    # This is "/dice" for a site under /dice/, and empty for a site at the root.
    prefix: str

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"

    @property
    def secure(self) -> bool:
        return self.scheme == "https"

    @property
    def host(self) -> str:
        return self.name if self.port == USUAL_PORTS[self.scheme] else f"{self.name}:{self.port}"

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"


def read() -> PublicUrl | None:
    if not (typed := env.text("LIARSDICE_URL")):
        return None
    with suppress(ValueError):
        url = _parse(typed)
        _refuse_contradictions(url)
        return url
    raise ImproperlyConfigured(
        "LIARSDICE_URL must look like https://dice.example.com or https://example.com:8443/dice/, "
        "with no user, ? or #, and only letters, digits and - _ . ~ in its path: "
        f"{re.sub('[^/]*@', '***@', typed)!r}."
    )


def _parse(typed: str) -> PublicUrl:
    """Return the URL as a browser would spell it. Raises ValueError."""
    url = urlsplit(typed)
    prefix = url.path.rstrip("/")
    plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*", prefix, re.ASCII) and not re.search(
        r"[\s@?#]", typed
    )
    if not (plain and url.scheme in USUAL_PORTS and url.hostname and url.port != 0):
        raise ValueError(typed)
    ipv6 = ":" in url.hostname
    name = f"[{url.hostname}]" if ipv6 else idna.encode(url.hostname, uts46=True).decode()
    return PublicUrl(url.scheme, name.rstrip("."), url.port or USUAL_PORTS[url.scheme], prefix)


def _refuse_contradictions(url: PublicUrl) -> None:
    hosts = env.hosts()
    contradictions = {
        "LIARSDICE_HTTPS": env.flag("LIARSDICE_HTTPS", default=url.secure) != url.secure,
        # Only a proxy can speak HTTPS for the site.
        "LIARSDICE_BEHIND_PROXY": url.secure and not env.flag("LIARSDICE_BEHIND_PROXY", True),
        "ALLOWED_HOSTS": hosts and not validate_host(url.name, hosts),
    }
    for name, contradicts in contradictions.items():
        if contradicts:
            raise ImproperlyConfigured(
                f"LIARSDICE_URL={url} contradicts {name}={env.text(name)}. "
                f"Correct one of them, or remove {name}, which the URL implies."
            )
