"""Records XP and Gems. An entry and the totals that include it change in one transaction."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta

from django.db import transaction
from django.db.models import DateField, F, OuterRef, Q, QuerySet, Subquery, Sum, Value
from django.db.models.functions import Coalesce, Concat, TruncWeek
from django.template.defaultfilters import pluralize

from .models import Balance, LedgerEntry, User, WeeklyXP

GRANTED, REVERSED = "granted", "reversed"


def lock(user_ids: Iterable[int]) -> dict[int, Balance]:
    """Lock these users' balances until the commit, in order of id to avoid deadlocks."""
    balances = Balance.objects.select_for_update()
    return {user_id: balances.get_or_create(user_id=user_id)[0] for user_id in sorted(user_ids)}


@transaction.atomic
def credit(user_id: int, source: str, reason: str, xp: int, gems: int, weekly: bool = True) -> None:
    """Pay or charge a user, unless that has already been done for this source and reason.

    XP that does not come from online play is not `weekly`, and stays off the weekly board.
    """
    lock([user_id])
    amounts = {"xp": xp, "gems": gems, "weekly": weekly}
    entry, created = LedgerEntry.objects.get_or_create(
        user_id=user_id, source=source, reason=reason, defaults=amounts
    )
    if created:
        _add(user_id, xp, gems)
    if created and weekly:
        _add_to_week(user_id, week_of(entry.created_at), xp)


@transaction.atomic
def take_back(
    user_id: int, source: str, reason: str, xp: int, gems: int, weekly: bool = True
) -> tuple[int, int]:
    """Deduct XP and Gems, but no more than the user has left. Returns the amounts deducted."""
    balance = lock([user_id])[user_id]
    xp, gems = min(xp, balance.xp), min(gems, balance.gems)
    credit(user_id, source, reason, -xp, -gems, weekly)
    return xp, gems


def take_back_repeats(guest_id: int, entries: QuerySet[LedgerEntry], reason: str) -> None:
    """Before a merge, cancel the guest's share of these entries, which the account also earned."""
    twice = entries.filter(user_id=guest_id).aggregate(xp=Sum("xp"), gems=Sum("gems"))
    if any(twice.values()):
        take_back(guest_id, f"guest:{guest_id}", reason, **twice, weekly=False)


@transaction.atomic
def transfer(guest: User, user: User) -> None:
    """Give all of a guest's entries to the account that they logged in to."""
    balance = lock([guest.pk, user.pk])[guest.pk]
    # Both may have been paid for one match, each for their own seat.
    shared = guest.ledger.filter(source__in=user.ledger.values("source"))
    shared.update(source=Concat("source", Value(f" as guest {guest.pk}")))
    guest.ledger.update(user=user)
    _add(user.pk, balance.xp, balance.gems)
    for week in guest.weeks.all():
        _add_to_week(user.pk, week.week, week.xp)
    guest.weeks.all().delete()
    balance.delete()


def balance_of(user: User) -> Balance:
    return Balance.objects.filter(user=user).first() or Balance(user=user)


def week_of(time: datetime) -> date:
    day = time.astimezone(UTC).date()
    return day - timedelta(days=day.weekday())


def discrepancies() -> Iterator[str]:
    """Describe each stored total that differs from the sum of its ledger entries.

    One query reads both figures, so this is safe to run on a live site.
    """
    entries = LedgerEntry.objects.filter(user=OuterRef("pk")).values("user")
    users = User.objects.annotate(
        xp=Coalesce("balance__xp", 0),
        gems=Coalesce("balance__gems", 0),
        ledger_xp=Coalesce(Subquery(entries.annotate(sum=Sum("xp")).values("sum")), 0),
        ledger_gems=Coalesce(Subquery(entries.annotate(sum=Sum("gems")).values("sum")), 0),
    )
    for user in users.filter(~Q(xp=F("ledger_xp")) | ~Q(gems=F("ledger_gems"))):
        yield (
            f"User {user.pk} has {user.xp} XP and {user.gems} Gem{pluralize(user.gems)}, "
            f"but the ledger says {user.ledger_xp} and {user.ledger_gems}."
        )

    weekly = (
        LedgerEntry.objects.annotate(week=TruncWeek("created_at", DateField(), tzinfo=UTC))
        .filter(user=OuterRef("user"), week=OuterRef("week"), weekly=True)
        .values("user")
    )
    weeks = WeeklyXP.objects.annotate(
        ledger_xp=Coalesce(Subquery(weekly.annotate(sum=Sum("xp")).values("sum")), 0)
    )
    for week in weeks.exclude(xp=F("ledger_xp")):
        yield (
            f"User {week.user_id} has {week.xp} XP for the week of {week.week}, "
            f"but the ledger says {week.ledger_xp}."
        )


def _add(user_id: int, xp: int, gems: int) -> None:
    Balance.objects.filter(user_id=user_id).update(xp=F("xp") + xp, gems=F("gems") + gems)


def _add_to_week(user_id: int, week: date, xp: int) -> None:
    if xp and not WeeklyXP.objects.filter(user_id=user_id, week=week).update(xp=F("xp") + xp):
        WeeklyXP.objects.create(user_id=user_id, week=week, xp=xp)
