"""Finds signs of reward farming. They prove nothing, since friends also meet often."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Player

DAYS = 7
MEETINGS = 8
FORFEITS = 3
SHOWN = 50
# Someone whom a moderator removed did not give the game away.
FORFEITED = Q(left=True, removed=False)
RIVAL_FORFEITED = Q(match__players__left=True, match__players__removed=False)


def pairs() -> list[dict[str, Any]]:
    """The pairs of players who keep meeting, or whose games one of them keeps leaving."""
    rows = (
        _lately()
        .annotate(rival=F("match__players__user"))
        .filter(rival__gt=F("user"))
        .values("user", "rival")
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(place=1)),
            rival_wins=Count("pk", filter=Q(match__players__place=1)),
            forfeits=Count("pk", filter=FORFEITED | RIVAL_FORFEITED),
        )
        .filter(Q(games__gte=MEETINGS) | Q(forfeits__gte=FORFEITS))
    )
    return _with_users(rows.order_by("-forfeits", "-games", "user", "rival"), "user", "rival")


def leavers() -> list[dict[str, Any]]:
    rows = (
        _lately().values("user").annotate(games=Count("pk"), forfeits=Count("pk", filter=FORFEITED))
    )
    return _with_users(rows.filter(forfeits__gte=FORFEITS).order_by("-forfeits", "user"), "user")


def _lately() -> QuerySet[Player]:
    since = timezone.now() - timedelta(days=DAYS)
    return Player.objects.filter(
        match__finished_at__gt=since, match__turn_seconds__isnull=False, user__isnull=False
    )


def _with_users(rows: QuerySet[Any, Any], *keys: str) -> list[dict[str, Any]]:
    shown = list(rows[:SHOWN])
    users = User.objects.in_bulk({row[key] for row in shown for key in keys})
    return [row | {key: users.get(row[key]) for key in keys} for row in shown]
