"""Looks up sanctions and blocks for the rest of the site, and sends moderators' notices."""

from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from . import times
from .models import Block, Notice, Sanction, User
from .signals import notified


def suspension_of(user_id: int) -> Sanction | None:
    return Sanction.objects.suspensions().filter(user_id=user_id).first()


def is_muted(user_id: int | None) -> bool:
    return Sanction.objects.in_force().filter(user=user_id, kind=Sanction.Kind.MUTE).exists()


def how_long(until: datetime | None) -> str:
    if until is None:
        return _("for good")
    return _("until %(time)s") % {"time": times.in_words(until)}


def notify(user_id: int, text: str, reason: str) -> None:
    Notice.objects.create(user_id=user_id, text=text, reason=reason)
    transaction.on_commit(partial(notified.send_robust, User, user_id=user_id))


def explain_renaming(user: User) -> None:
    """Tell a guest who has just signed up why the name that they chose is not the one shown."""
    if renaming := user.renaming:
        text = _(
            "You log in as “%(username)s”. You were renamed as a guest, so your name at the table "
            "stays “%(name)s” until a moderator lifts that."
        )
        notify(user.pk, text % {"username": user.username, "name": user.name}, renaming.reason)


def kept_apart_from(user: User) -> set[int]:
    """The ids of the users whom this user has blocked, or who have blocked this user."""
    pairs = Block.objects.filter(Q(user=user) | Q(blocked=user)).values_list("user", "blocked")
    return {each for pair in pairs for each in pair} - {user.pk}


def is_or_is_kept_from(user: User | None, field: str) -> Q:
    """A filter for rows whose `field` is this user, or someone with a block between them."""
    if user is None:
        return Q(pk__in=[])
    among = f"{field}__in"
    blocked, blockers = user.blocks.values("blocked"), user.blocked_by.values("user")
    return Q(**{field: user}) | Q(**{among: blocked}) | Q(**{among: blockers})


def transfer(guest: User, user: User) -> None:
    """Move a guest's sanctions, notices and blocks to the account that they logged in to.

    A renaming is not moved, because it applied to the guest's name.
    """
    guest.sanctions.exclude(kind=Sanction.Kind.RENAMING).update(user=user)
    if (renaming := guest.renaming) and guest.notices.filter(read=False).exists():
        # An unread notice of the renaming is about to stop being true.
        text = _("Your renaming as a guest has ended. You now play as “%(name)s”.")
        guest.notices.create(text=text % {"name": user.name}, reason=renaming.reason)
    guest.notices.update(user=user)
    blocks = [Block(user=user, blocked_id=each.blocked_id) for each in guest.blocks.all()]
    blocks += [Block(user_id=each.user_id, blocked=user) for each in guest.blocked_by.all()]
    others = [block for block in blocks if block.user_id != block.blocked_id]
    Block.objects.bulk_create(others, ignore_conflicts=True)
