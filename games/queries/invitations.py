"""Finds the invitations that still stand."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import conduct
from accounts.models import User
from games import timing
from games.models import Invitation, Room, Seat


def standing() -> QuerySet[Invitation]:
    """Those that have not expired, to an unlocked room where the sender still sits or hosts."""
    lately = timezone.now() - timedelta(seconds=timing.INVITATION)
    seated = Exists(Seat.objects.filter(room=OuterRef("room"), user=OuterRef("sender")))
    still_there = seated | Q(room__screen_host=F("sender"))
    return Invitation.objects.filter(still_there, sent_at__gt=lately, room__locked=False)


def received_by(user: User) -> QuerySet[Invitation]:
    mine = standing().filter(recipient=user)
    mine = mine.exclude(conduct.is_or_is_kept_from(user, "sender")).exclude(room__removed=user)
    return mine.select_related("sender", "room").order_by("-pk")


def invited_to(room: Room) -> str:
    """The name of whoever the room is waiting for. It never shows a refusal or a block."""
    invitation = standing().filter(room=room).select_related("recipient").first()
    return invitation.recipient.name if invitation else ""
