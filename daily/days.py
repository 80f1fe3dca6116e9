"""The puzzle's calendar. A day is a UTC day, so that everyone has the same one."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

A_DAY = timedelta(days=1)
# A first position that was opened just before midnight can still be answered for this long.
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.now().date()


def may_begin(day: date) -> bool:
    return (timezone.now() - GRACE).date() <= day <= today()


def next_begins_at() -> datetime:
    return datetime.combine(today() + A_DAY, time(), UTC)


def streak(finished: Collection[date]) -> int:
    """Count the days finished in a row. A streak lasts until a whole day has been missed."""
    day, count = today() if today() in finished else today() - A_DAY, 0
    while day in finished:
        day, count = day - A_DAY, count + 1
    return count
