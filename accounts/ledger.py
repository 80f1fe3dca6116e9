from django.db import transaction
from django.db.models import F

from .models import Balance, LedgerEntry, User


@transaction.atomic
def credit(user_id: int, source: str, reason: str, xp: int, gems: int) -> None:
    """Pay a user, unless they have already been paid for this source and reason."""
    _entry, created = LedgerEntry.objects.get_or_create(
        user_id=user_id, source=source, reason=reason, defaults={"xp": xp, "gems": gems}
    )
    if created:
        Balance.objects.get_or_create(user_id=user_id)
        Balance.objects.filter(user_id=user_id).update(xp=F("xp") + xp, gems=F("gems") + gems)


def balance_of(user: User) -> Balance:
    return Balance.objects.filter(user=user).first() or Balance(user=user)
