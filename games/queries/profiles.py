"""Reads a player's history, with keyset pagination so that a long history costs no more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Sum

from accounts.models import Balance, LedgerEntry, User
from games.models import Career, Player

T = TypeVar("T")

ENTRIES_CHARTED = 100
ACCURACIES_CHARTED = 30


@dataclass(frozen=True)
class KeysetPage(Generic[T]):
    """One page of rows, newest first. `older` is the key of the next page, or None on the last."""

    rows: Sequence[T]
    older: int | None


class Result(NamedTuple):
    player: Player
    others: dict[Player, str]
    xp: int
    gems: int


class Filters(NamedTuple):
    kind: str = ""
    result: str = ""
    rules: str = ""
    against: int | None = None

    @property
    def condition(self) -> Q:
        results = {"won": Q(place=1), "lost": Q(place__gt=1, match__abandoned=False)}
        kind = Q(match__room__kind=self.kind) if self.kind else Q()
        rules = Q(match__preset=self.rules) if self.rules else Q()
        against = Q(match__players__user=self.against) if self.against else Q()
        return kind & rules & against & results.get(self.result, Q())


def with_a_profile() -> QuerySet[User]:
    # An admin who never plays should not have their login name published. One who was granted XP
    # is on the leaderboards, which link to profiles.
    known = Q(is_staff=False) | Q(career__isnull=False) | Q(balance__xp__gt=0)
    return User.objects.filter(known, is_active=True)


def has_a_profile(user: User) -> bool:
    return with_a_profile().filter(pk=user.pk).exists()


def career_of(user: User) -> Career:
    return Career.objects.filter(user=user).first() or Career(user=user)


def results(
    user: User, count: int, before: int | None, public: bool, only: Filters | None = None
) -> KeysetPage[Result]:
    """One page of the user's finished matches. With `public`, only the public ones are listed."""
    played = user.played.filter(match__finished_at__isnull=False).order_by("-match_id")
    if only:
        played = played.filter(only.condition)
    if public:
        played = played.filter(public=True)
    if before:
        played = played.filter(match__lt=before)
    has_profile = Exists(with_a_profile().filter(pk=OuterRef("user")))
    line_ups = Prefetch("match__players", Player.objects.annotate(has_profile=has_profile))
    found = list(played.select_related("match__room").prefetch_related(line_ups)[: count + 1])
    shown = found[:count]

    entries = user.ledger.filter(source__in=[player.match.ledger_source for player in shown])
    sums = entries.values("source").annotate(Sum("xp"), Sum("gems"))
    paid = {row["source"]: (row["xp__sum"], row["gems__sum"]) for row in sums}
    rows = [
        Result(
            player,
            {other: name for other, name in player.match.line_up.items() if other != player},
            *paid.get(player.match.ledger_source, (0, 0)),
        )
        for player in shown
    ]
    return KeysetPage(rows, shown[-1].match_id if len(found) > count else None)


def entries(user: User, count: int, before: int | None) -> KeysetPage[LedgerEntry]:
    ledger = user.ledger.filter(pk__lt=before) if before else user.ledger.all()
    found = list(ledger.order_by("-pk")[: count + 1])
    return KeysetPage(found[:count], found[count - 1].pk if len(found) > count else None)


def progress(balance: Balance) -> list[int]:
    """The user's total XP before their latest paid games, and after each of those games."""
    latest = LedgerEntry.objects.filter(user_id=balance.user_id).order_by("-pk")
    gains: dict[str, int] = {}
    rows = list(latest.values_list("source", "xp")[:ENTRIES_CHARTED])
    for source, xp in rows:
        gains[source] = gains.get(source, 0) + xp
    if len(rows) == ENTRIES_CHARTED:
        # The slice may have cut off some of the oldest game's entries.
        gains.popitem()
    totals = [balance.xp]
    for gain in filter(None, gains.values()):
        totals.append(totals[-1] - gain)
    return totals[::-1]


def latest_graded(user: User) -> list[Player]:
    """The user's latest matches that have an accuracy, oldest first."""
    graded = user.played.filter(accuracy__isnull=False).select_related("match")
    return list(graded.order_by("-match_id")[:ACCURACIES_CHARTED])[::-1]


def has_deserted_match(user: User) -> bool:
    return user.played.filter(match__deserted=True, match__finished_at=None).exists()
