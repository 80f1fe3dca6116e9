"""A whole site on loopback, and what its processes use."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import django
import psutil

from tests.support.services import redis_process, run_postgresql
from tests.support.sites import Site

ERROR = re.compile(r"^[^\n]* ERROR .*?(?=^\d{4}-|\Z)", re.MULTILINE | re.DOTALL)


@dataclass
class Stack:
    webs: list[Any]
    parts: dict[str, list[Any]]
    stopped: list[Any] = field(default_factory=list)

    def cpu_ms(self) -> dict[str, float]:
        """Children count, those that have ended too."""
        return {name: 1000 * sum(map(_cpu_seconds, each)) for name, each in self.parts.items()}

    def web_mib(self) -> float:
        return float(sum(psutil.Process(web.pid).memory_info().rss for web in self.webs) / 2**20)

    def errors(self) -> list[str]:
        """Each with its traceback."""
        logs = {
            part.log: part.output for part in [*self.stopped, *self.webs, *self.parts["celery"]]
        }
        return [error for log in logs.values() for error in ERROR.findall(log)]

    def restart_webs(self, count: int, **settings: object) -> None:
        for web in self.webs:
            web.stop()
        self.stopped += self.webs
        self.webs[:] = [self.first.twin(**settings) for _ in range(count)]
        for web in self.webs:
            web.start()

    @property
    def first(self) -> Any:
        return self.webs[0]


@contextmanager
def production() -> Iterator[Stack]:
    """One web process, a worker, beat, Redis, and PostgreSQL with fsync on. It sets Django up."""
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory()))
        postgresql = running.enter_context(run_postgresql(durable=True))
        redis = running.enter_context(redis_process(folder))
        web = Site(
            folder,
            DATABASE_URL=f"postgresql://postgres@127.0.0.1:{postgresql.port}/postgres",
            REDIS_URL=f"redis://127.0.0.1:{redis.port}/0",
            SECRET_KEY="only for the benchmark",
            LIARSDICE_PACE=0,
        )
        webs = [web]
        running.callback(lambda: [each.stop() for each in webs])
        web.start()
        celery = [running.enter_context(web.celery(role)) for role in ("worker", "beat")]
        _set_django_up_like(web)
        yield Stack(
            webs, {"web": webs, "celery": celery, "postgresql": [postgresql], "redis": [redis]}
        )


@contextmanager
def embedded() -> Iterator[Stack]:
    """One process on SQLite. It sets Django up."""
    with TemporaryDirectory() as folder:
        webs = [Site(Path(folder), LIARSDICE_PACE=0)]
        try:
            webs[0].start()
            _set_django_up_like(webs[0])
            yield Stack(webs, {"web": webs, "celery": []})
        finally:
            for web in webs:
                web.stop()


def _set_django_up_like(web: Any) -> None:
    os.environ.clear()
    os.environ.update(web.environment, DJANGO_SETTINGS_MODULE="liarsdice_site.settings")
    django.setup()


def _cpu_seconds(part: Any) -> float:
    total, root = 0.0, psutil.Process(part.pid)
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
