from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts import ledger
from accounts.models import Balance, Sanction, User, WeeklyXP
from games.models import Career

SHOWN = 25


class Standing(NamedTuple):
    place: int
    user: User
    score: int


@dataclass(frozen=True)
class Leaderboard:
    """The top standings, and in `mine` the viewer's own, however low.

    Equal scores share a place.
    """

    leaders: list[Standing]
    mine: Standing | None


def by_rating(user: User | None) -> Leaderboard:
    return board(Career.objects.filter(rating__isnull=False), "rating", user)


def by_xp(user: User | None) -> Leaderboard:
    return board(Balance.objects.filter(xp__gt=0), "xp", user)


def by_this_weeks_xp(user: User | None) -> Leaderboard:
    this_week = WeeklyXP.objects.filter(week=ledger.week_of(timezone.now()), xp__gt=0)
    return board(this_week, "xp", user)


def board(rows: QuerySet[Any], field: str, user: User | None) -> Leaderboard:
    """Rank rows that each have a `user` by this field, leaving out the suspended."""
    rows = rows.exclude(user__in=User.objects.filter(is_active=False))
    rows = rows.exclude(user__in=Sanction.objects.suspensions().values("user"))
    top = list(rows.select_related("user").order_by(f"-{field}", "user_id")[:SHOWN])
    scores = [getattr(row, field) for row in top]
    leaders = [
        Standing(scores.index(score) + 1, row.user, score)
        for row, score in zip(top, scores, strict=True)
    ]
    score = rows.filter(user=user).values_list(field, flat=True).first() if user else None
    if user is None or score is None:
        return Leaderboard(leaders, None)
    ahead = rows.filter(**{f"{field}__gt": score}).count()
    return Leaderboard(leaders, Standing(ahead + 1, user, score))
