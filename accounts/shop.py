"""Sells portraits, dice and cups for Gems. A purchase is recorded only as a ledger entry."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from . import ledger
from .looks import ITEMS, Item
from .models import User
from .signals import look_changed

BOUGHT = "bought"


class ShopError(Exception):
    """A purchase or a change of item was refused, and changed nothing. The message says why."""


def owned_by(user: User | None) -> set[Item]:
    sources = {item.ledger_source: item for item in ITEMS.values()}
    entries = user.ledger.filter(source__in=sources, reason=BOUGHT) if user else ()
    free = {item for item in ITEMS.values() if not item.price}
    return free | {sources[entry.source] for entry in entries}


def buy(user: User, item: Item) -> None:
    """Buy an item and start using it. An item that the user already owns is not charged again."""
    with transaction.atomic():
        balance = ledger.lock([user.pk])[user.pk]
        if item not in owned_by(user):
            _check_can_pay(user, item.price - balance.gems)
            ledger.credit(user.pk, item.ledger_source, BOUGHT, xp=0, gems=-item.price)
    wear(user, item)


def wear(user: User, item: Item) -> None:
    if item not in owned_by(user):
        raise ShopError(_("You do not own that yet."))
    setattr(user, item.slot, item.style.value)
    user.save(update_fields=[item.slot])
    look_changed.send(User, user=user)


def _check_can_pay(user: User, short_by: int) -> None:
    # A guest's purchase would be lost with their cookies, or bought twice once they log in.
    if user.is_guest:
        raise ShopError(_("The shop needs an account. Your Gems come with you."))
    if short_by > 0:
        message = ngettext("You need %d more Gem.", "You need %d more Gems.", short_by)
        raise ShopError(message % short_by)
