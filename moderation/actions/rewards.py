"""Grants and reverses XP and Gems, always by adding ledger entries."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import ledger, shop
from accounts.models import LedgerEntry, User
from games.errors import Refused
from games.rendering.text import words
from moderation.orders import Order


@transaction.atomic
def grant(order: Order, user: User, xp: int, gems: int) -> None:
    order.require_authority_over(user)
    amount = _amount(xp, gems)
    order.audit("grant", user, amount)
    ledger.credit(user.pk, f"grant:{order.key}", ledger.GRANTED, xp, gems)
    order.notify(user.pk, _("You were given %(amount)s.") % {"amount": amount})


@transaction.atomic
def reverse(order: Order, entry: LedgerEntry) -> None:
    order.require_authority_over(entry.user)
    if entry.reason in (shop.BOUGHT, ledger.REVERSED):
        raise Refused(_("A purchase or a reversal cannot be reversed. Use a grant instead."))
    source = f"reversal:{entry.pk}"
    ledger.lock([entry.user_id])
    if entry.user.ledger.filter(source=source).exists():
        raise Refused(_("It has already been reversed."))
    xp, gems = ledger.take_back(entry.user_id, source, ledger.REVERSED, entry.xp, entry.gems)
    order.audit("reverse", entry, _amount(-xp, -gems))
    # Undoing a day's farming takes many entries, and needs only one notice.
    text = _("Some of your XP and Gems were reversed. Your ledger shows which.")
    if not entry.user.notices.filter(read=False, text=text, reason=order.reason).exists():
        order.notify(entry.user_id, text)


def _amount(xp: int, gems: int) -> str:
    return _("%(xp)d XP and %(gems)s") % {"xp": xp, "gems": words.gems(gems)}
