"""Measures how busy the site is, and whether its periodic sweeps are keeping up."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from games.models import Match, Presence, Room

# A singleplayer page has no Presence row, so its player counts as online this long after a move.
RECENTLY = timedelta(minutes=5)
# The sweeps run twice a second.
STALLED_SECONDS = 10


def live_tables() -> int:
    """Count the online matches in progress.

    Singleplayer games are left out, because one that is left open stays in progress for ever.
    """
    return Match.objects.filter(finished_at=None, turn_seconds__isnull=False).count()


def deserted_matches() -> int:
    return Match.objects.filter(deserted=True, finished_at=None).count()


def players_online() -> int:
    now = timezone.now()
    leases = Presence.objects.filter(expires_at__gt=now, user__isnull=False)
    solo = Match.objects.filter(
        finished_at=None, turn_seconds=None, room__changed_at__gt=now - RECENTLY, players__bot=""
    )
    return leases.values("user").union(solo.values("players__user")).count()


def seconds_clock_is_behind() -> float:
    oldest = (model.objects.aggregate(due=Min("due_at"))["due"] for model in (Match, Room))
    return max(map(_seconds_since, oldest))


def seconds_payouts_are_behind() -> float:
    unpaid = Match.objects.filter(awaiting_payment=True)
    return _seconds_since(
        min(filter(None, unpaid.values_list("finished_at", flat=True)), default=None)
    )


def _seconds_since(time: datetime | None) -> float:
    return max((timezone.now() - time).total_seconds(), 0) if time else 0
