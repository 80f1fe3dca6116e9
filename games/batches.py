"""Splits long jobs into short transactions, because on SQLite every move needs the write lock."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

# A long job rests this many times as long as it works, and so takes a third of the time at most.
REST_RATIO = 2
# Rests are capped, because time spent waiting for a lock is measured as work too.
LONGEST_REST_SECONDS = 1


def id_batches(rows: QuerySet[Any], size: int) -> Iterator[list[Any]]:
    """The rows' primary keys in order, `size` at a time. They are all read at the start."""
    ids = list(rows.order_by("pk").values_list("pk", flat=True))
    return (ids[start : start + size] for start in range(0, len(ids), size))


def rest_after(began: float) -> float:
    """The seconds to rest after work that began at this `time.monotonic()`."""
    return min(REST_RATIO * (time.monotonic() - began), LONGEST_REST_SECONDS)


@contextmanager
def paced_transaction() -> Iterator[None]:
    """Run a transaction, and then sleep so that other writers get the lock.

    SQLite's waiting writers poll for the lock, and would miss a shorter gap.
    """
    began = time.monotonic()
    with transaction.atomic():
        yield
    time.sleep(rest_after(began))
