"""The people whom someone has played, and how those matches went."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, F, Max, Q, QuerySet

from accounts.models import Sanction, User
from games.models import Player, Room
from games.scenes import Rivalry

from .profiles import with_a_profile

# Looking no further back than this keeps the queries small for a long career.
RECENT_MATCHES = 100


class Rival(NamedTuple):
    user: User
    record: Rivalry


def times_ahead(these: Collection[int], those: Collection[int]) -> Counter[tuple[int, int]]:
    """Count, for each pair of a user from each list, how often either finished above the other.

    The key is the id of the one who was ahead, and then the other's.
    """
    theirs = F("match__players__place")
    rows = (
        Player.objects.filter(
            user__in=these,
            match__finished_at__isnull=False,
            match__abandoned=False,
            match__players__user__in=those,
        )
        .values_list("user", "match__players__user")
        .annotate(
            ahead=Count("pk", filter=Q(place__lt=theirs)),
            behind=Count("pk", filter=Q(place__gt=theirs)),
        )
    )
    counts = Counter[tuple[int, int]]()
    for one, other, ahead, behind in rows:
        counts[one, other], counts[other, one] = ahead, behind
    return counts


def with_records(user: User, others: Collection[User]) -> list[Rival]:
    ahead = times_ahead([user.pk], [other.pk for other in others])
    return [
        Rival(other, Rivalry(other.name, ahead[user.pk, other.pk], ahead[other.pk, user.pk]))
        for other in others
    ]


def opponents(user: User, played: QuerySet[Player]) -> QuerySet[User]:
    """The other people in the latest of these matches of the user's, the most recent first."""
    latest = played.filter(match__finished_at__isnull=False, match__abandoned=False).order_by(
        "-match_id"
    )
    met = with_a_profile().filter(played__match__in=latest.values("match")[:RECENT_MATCHES])
    return met.exclude(pk=user.pk).alias(last=Max("played__match")).order_by("-last", "pk")


def to_play_again(user: User) -> QuerySet[User]:
    """The recent opponents from private rooms whom the user can invite.

    Someone who has blocked the user is still listed, or the block would show.
    """
    met = opponents(user, user.played.filter(match__room__kind=Room.Kind.PRIVATE))
    suspended = Sanction.objects.suspensions().values("user")
    return met.exclude(pk__in=user.blocks.values("blocked")).exclude(pk__in=suspended)
