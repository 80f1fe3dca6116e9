"""How busy the site is, and whether its sweeps are keeping up."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from games.models import Match, Presence, Room

# A singleplayer page holds no lease, so a recent move stands in for one.
RECENTLY = timedelta(minutes=5)
# The sweeps run twice a second.
STALLED_SECONDS = 10


def live_tables() -> int:
    """Online ones. A singleplayer game that was left open stays in progress for ever."""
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
