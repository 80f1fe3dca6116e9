"""Rate limits on what a visitor may do. docs/limits.md lists them."""

import ipaddress
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from limits import parse
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 60


class TooMany(Exception):
    pass


class Limit:
    """A rate limit, such as "10/minute", counted separately for each IP address or other key."""

    def __init__(self, name: str, rate: str) -> None:
        self.name, self.rate = name, parse(rate)

    def spend(self, key: str) -> None:
        """Count one use. Raises TooMany if that is over the limit."""
        with _ignore_redis_errors():
            if not limiter().hit(self.rate, self.name, network_of(key)):
                raise TooMany

    def check(self, key: str) -> None:
        """Raise TooMany if the limit has been reached, without counting a use."""
        with _ignore_redis_errors():
            if not limiter().test(self.rate, self.name, network_of(key)):
                raise TooMany


class LimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMany):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = RETRY_SECONDS
        return response


@cache
def limiter() -> FixedWindowRateLimiter:
    storage = storage_from_string(settings.RATE_LIMIT_STORAGE, **settings.REDIS_TIMEOUTS)
    return FixedWindowRateLimiter(storage)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def address_in_scope(scope: Any) -> str:
    address, _port = scope.get("client") or ("", 0)
    return str(address)


def network_of(address: str) -> str:
    """The /64 network of an IPv6 address, or any other address unchanged.

    One household can pick any address in its /64, so they all count as one.
    """
    with suppress(ValueError):
        ipv6 = ipaddress.IPv6Address(address)
        return str(ipv6.ipv4_mapped or ipaddress.IPv6Network((ipv6, 64), strict=False))
    return address


@contextmanager
def _ignore_redis_errors() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        logger.warning("Could not apply a rate limit: %s", error)
