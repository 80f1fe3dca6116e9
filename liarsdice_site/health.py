"""The /healthz and /metrics pages. Both answer in time, even while a service is hanging."""

import shutil
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock
from typing import Any, Generic, TypeVar

from cachetools import TTLCache, cached
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache
from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.middleware import common
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import RedisError

from games.live.hub import Hub
from games.metrics import WHOLE_SITE
from games.queries import activity

T = TypeVar("T")

PATIENCE_SECONDS = 3
LEAST_FREE_BYTES = 10 * 1024 * 1024


class CommonMiddleware(common.CommonMiddleware):
    """Skips the host check for these two pages, which never use the host.

    Prometheus and load balancers ask each process at its own address, and cannot set `Host`.
    """

    def process_request(self, request: HttpRequest) -> Any:
        if request.path_info in ("/healthz", "/metrics"):
            return None
        return super().process_request(request)


class Probe(Generic[T]):
    """A check on a thread of its own. Callers share a run, so one that hangs holds one thread."""

    def __init__(self, check: Callable[[], T]) -> None:
        self._check, self._thread, self._lock = check, ThreadPoolExecutor(1), Lock()
        self._run: Future[T] | None = None

    def start(self) -> Future[T]:
        with self._lock:
            if self._run is None or self._run.done():
                self._run = self._thread.submit(self._check_and_close)
            return self._run

    def _check_and_close(self) -> T:
        try:
            return self._check()
        finally:
            connection.close()


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    redis, database = _redis.start(), _database.start()
    runs: list[Future[Any]] = [redis, database]
    wait(runs, PATIENCE_SECONDS)
    faults = [] if redis.done() and redis.result() else ["redis unreachable"]
    faults += database.result() if database.done() else ["database unreachable"]
    if hub := Hub.running:
        faults += [f"live task failing: {name}" for name in hub.supervisor.failing()]
    body = "\n".join(faults or ["ok"]) + "\n"
    return HttpResponse(body, content_type="text/plain", status=503 if faults else 200)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.LIARSDICE_METRICS_TOKEN, request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        # The usual 404 page links to the site, which takes an allowed host.
        return HttpResponseNotFound("not found\n", content_type="text/plain")
    wait([whole_site := _figures.start()], PATIENCE_SECONDS)
    figures = generate_latest() + (whole_site.result() if whole_site.done() else b"")
    return HttpResponse(figures, content_type=CONTENT_TYPE_LATEST)


def redis_answers() -> bool:
    """Return whether the cache answers. Embedded mode's is in memory, so it always does."""
    try:
        cache.get("health")
    except RedisError:
        return False
    return True


def _database_faults() -> list[str]:
    if settings.EMBEDDED and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return ["disk full"]
    try:
        checks = {
            "clock stalled": activity.seconds_clock_is_behind() > activity.STALLED_SECONDS,
            "payouts stalled": activity.seconds_payouts_are_behind() > activity.STALLED_SECONDS,
            "database cannot write": not _can_write(),
        }
    except DatabaseError:
        return ["database unreachable"]
    return [fault for fault, found in checks.items() if found]


# Anyone can ask, so it writes once a second at most.
@cached(TTLCache(maxsize=1, ttl=1))
def _can_write() -> bool:
    try:
        with transaction.atomic():
            session = SessionStore()
            session.create()
            session.delete()
    except DatabaseError:
        return False
    return True


_redis, _database = Probe(redis_answers), Probe(_database_faults)
_figures = Probe(lambda: generate_latest(WHOLE_SITE))
