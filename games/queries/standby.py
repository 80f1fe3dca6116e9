"""Who is waiting for Quick Play, at its table or on standby."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts import conduct
from accounts.models import User
from games import timing
from games.models import Seat, Standby


def kept() -> QuerySet[Standby]:
    """The places that have not run out."""
    return Standby.objects.filter(
        seen_at__gt=_ago(timing.STANDBY_KEPT), since__gt=_ago(timing.LONGEST_STANDBY)
    )


def others(user: User | None) -> QuerySet[Standby]:
    """The people on standby who have a page open, and whom this user can play."""
    here = kept().filter(seen_at__gt=_ago(timing.STANDBY_LEASE))
    return here.exclude(conduct.is_or_is_kept_from(user, "user"))


def is_anyone_waiting(user: User | None) -> bool:
    return _is_anyone_seated(user) or others(user).exists()


def has_company(mine: Standby) -> bool:
    """Whether to ask someone on standby to come to the table.

    Of two people on standby only the earlier is asked, because the later has just seen them fail
    to come. Once the earlier one sits down, the later is asked too.
    """
    return _is_anyone_seated(mine.user) or others(mine.user).filter(since__gt=mine.since).exists()


def _is_anyone_seated(user: User | None) -> bool:
    queueing = Seat.objects.exclude(room__gathering="")
    closed = queueing.filter(conduct.is_or_is_kept_from(user, "user")).values("room")
    return queueing.filter(disconnected_at=None).exclude(room__in=closed).exists()


def _ago(seconds: float) -> datetime:
    return timezone.now() - timedelta(seconds=seconds)
