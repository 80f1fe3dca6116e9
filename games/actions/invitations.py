"""Play again: opening a room for a past opponent, and inviting them to it."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import conduct
from accounts.models import User
from games.errors import Refused
from games.models import Invitation, Room
from games.queries import invitations, rivals

from . import rooms, seats

# These limit the invitations that were sent in the last day, and were not taken up.
TO_ONE_PERSON, IN_ALL = 3, 20
COUNTED_FOR = timedelta(days=1)


@transaction.atomic
def play_again(user: User, other_id: int) -> Room:
    """Return the room where the two can meet. If the other has asked first, sit down in theirs."""
    # The locks make presses from several tabs, or from both people, count one after another.
    both = User.objects.filter(pk__in=[user.pk, other_id]).order_by("pk")
    list(both.select_for_update(no_key=True))
    if theirs := invitations.received_by(user).filter(sender=other_id).first():
        # Their room may be full.
        with suppress(Refused):
            seats.take_seat(theirs.room.code, user)
            return theirs.room
    return _invite(user, other_id)


def decline(user: User, invitation_id: int) -> None:
    user.invitations.filter(pk=invitation_id).update(declined=True)


def no_longer_counted() -> QuerySet[Invitation]:
    return Invitation.objects.filter(sent_at__lte=timezone.now() - COUNTED_FOR)


def merge(guest: User, user: User) -> None:
    guest.invitations_sent.exclude(recipient=user).update(sender=user)
    guest.invitations.exclude(sender=user).update(recipient=user)


def _invite(user: User, other_id: int) -> Room:
    """An invitation to someone who has blocked the user is stored too, but is never shown."""
    if (other := rivals.to_play_again(user).filter(pk=other_id).first()) is None:
        raise Refused(_("You can invite only someone you have lately played in a private room."))
    if mine := invitations.standing().filter(sender=user, recipient=other).first():
        return mine.room
    if conduct.is_muted(user.pk):
        raise Refused(_("You are muted, so you cannot send invitations. Create a room instead."))
    sent = user.invitations_sent.filter(sent_at__gt=timezone.now() - COUNTED_FOR)
    if sent.count() >= IN_ALL or sent.filter(recipient=other).count() >= TO_ONE_PERSON:
        raise Refused(
            _("That is enough invitations for one day. Create a room, and send its link.")
        )
    room = rooms.create_online(user)
    Invitation.objects.create(room=room, sender=user, recipient=other)
    return room
