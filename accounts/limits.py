"""How often one network address may do something. docs/rooms.md states the limits."""

import ipaddress
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

logger = logging.getLogger(__name__)

WINDOW_SECONDS = 60


class TooMany(Exception):
    pass


@dataclass(frozen=True)
class Limit:
    name: str
    a_minute: int

    def spend(self, address: str) -> None:
        """Raises TooMany."""
        with _open_while_redis_is_down():
            key = self._key(address)
            cache.add(key, 0, WINDOW_SECONDS)
            # The window can end between the two calls.
            with suppress(ValueError):
                if cache.incr(key) > self.a_minute:
                    raise TooMany

    def check(self, address: str) -> None:
        """Raises TooMany if nothing is left to spend."""
        with _open_while_redis_is_down():
            if cache.get(self._key(address), 0) >= self.a_minute:
                raise TooMany

    def _key(self, address: str) -> str:
        with suppress(ValueError):
            # One household has a whole IPv6 network to pick addresses from.
            ipv6 = ipaddress.IPv6Address(address)
            address = str(ipv6.ipv4_mapped or ipaddress.IPv6Network((ipv6, 64), strict=False))
        return f"limit:{self.name}:{address}"


class LimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMany):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = WINDOW_SECONDS
        return response


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


@contextmanager
def _open_while_redis_is_down() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        logger.warning("Could not apply a rate limit: %s", error)
