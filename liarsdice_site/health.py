"""What a monitor asks: is it well, and what are its figures."""

from collections.abc import Iterator

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import RedisError

from games import metrics as _registered  # noqa: F401
from games.queries import activity


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    faults = list(_faults())
    body = "\n".join(faults or ["ok"]) + "\n"
    return HttpResponse(body, content_type="text/plain", status=503 if faults else 200)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.LIARSDICE_METRICS_TOKEN, request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        raise Http404
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


def redis_answers() -> bool:
    """Embedded mode's cache is in memory, and always does."""
    try:
        cache.get("health")
    except RedisError:
        return False
    return True


def _faults() -> Iterator[str]:
    if not redis_answers():
        yield "redis unreachable"
    try:
        if activity.seconds_clock_is_behind() > activity.STALLED_SECONDS:
            yield "clock stalled"
        if activity.seconds_payouts_are_behind() > activity.STALLED_SECONDS:
            yield "payouts stalled"
    except DatabaseError:
        yield "database unreachable"
