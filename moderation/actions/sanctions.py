import logging
from datetime import datetime, timedelta
from functools import partial

from django.db import DatabaseError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import conduct, names
from accounts.models import Sanction, User
from accounts.signals import look_changed
from games.actions import deletion, seats
from games.errors import Refused
from games.kinds import ONLINE_KINDS
from games.models import Room
from moderation.orders import Order

logger = logging.getLogger(__name__)

Kind = Sanction.Kind


def warn(order: Order, user: User) -> None:
    _impose(order, user, Kind.WARNING, _("You have been given a warning."))


def rename(order: Order, user: User, name: str) -> None:
    if name and User.is_name_taken(name):
        raise Refused(_("That name is taken."))
    name = name or names.generate()
    with transaction.atomic():
        text = _("Your name at the table is now “%(name)s”.") % {"name": name}
        if not user.is_guest:
            text += " " + _("You log in as before.")
        _impose(order, user, Kind.RENAMING, text, detail=name)
        _show_as(user, name)


def mute(order: Order, user: User, length: timedelta | None) -> None:
    _impose_for(order, user, Kind.MUTE, _("Your emotes are muted %(how_long)s."), length)


def suspend(order: Order, user: User, length: timedelta | None) -> None:
    _impose_for(order, user, Kind.SUSPENSION, _("You were suspended %(how_long)s."), length)
    _remove_from_every_room(user)


@transaction.atomic
def lift(order: Order, sanction: Sanction) -> None:
    order.require_authority_over(sanction.user)
    if not Sanction.objects.in_force().filter(pk=sanction.pk).update(lifted_at=timezone.now()):
        raise Refused(_("It has already ended."))
    order.audit("lift", sanction)
    texts: dict[str, str] = {
        Kind.WARNING: _("Your warning has been withdrawn."),
        Kind.RENAMING: _("You have your own name back."),
        Kind.MUTE: _("Your mute has been lifted."),
        Kind.SUSPENSION: _("Your suspension has been lifted."),
    }
    order.notify(sanction.user_id, texts[sanction.kind])
    if sanction.kind == Kind.RENAMING:
        _show_as(sanction.user, "")


def delete_account(order: Order, user: User) -> None:
    order.require_authority_over(user)
    try:
        deletion.delete_account(user, partial(order.audit, "delete account", user), seats.remove)
    except DatabaseError:
        logger.exception("The deletion of account %s was cut short", user.pk)
        if not order.was_carried_out_on(user):
            raise Refused(_("The deletion was cut short. Run it again to finish.")) from None


def _remove_from_every_room(user: User) -> None:
    seats.leave_all(user, Room.objects.filter(kind__in=ONLINE_KINDS), seats.remove)


def _impose_for(order: Order, user: User, kind: Kind, text: str, length: timedelta | None) -> None:
    until = timezone.now() + length if length else None
    how_long = conduct.how_long(until)
    _impose(order, user, kind, text % {"how_long": how_long}, how_long, until)


@transaction.atomic
def _impose(
    order: Order, user: User, kind: Kind, text: str, detail: str = "", until: datetime | None = None
) -> None:
    order.require_authority_over(user)
    order.audit(kind, user, detail)
    # Except for a warning, a sanction replaces the last of its kind, so that only one needs
    # lifting.
    if kind != Kind.WARNING:
        user.sanctions.in_force().filter(kind=kind).update(lifted_at=timezone.now())
    user.sanctions.create(kind=kind, reason=order.reason, until=until)
    order.notify(user.pk, text)


def _show_as(user: User, imposed_name: str) -> None:
    """Set the imposed name, in past matches too so that their replays stop showing the old one."""
    user.imposed_name = imposed_name
    user.save(update_fields=["imposed_name"])
    user.played.update(name=user.name)
    transaction.on_commit(partial(look_changed.send, User, user=user))
