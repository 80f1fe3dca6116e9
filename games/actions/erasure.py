"""Removing people, without breaking the matches that others played with them."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.utils import timezone

from accounts import ledger
from accounts.looks import Cup, Dice, Portrait
from accounts.models import User
from games.models import Match, Room

from . import seats
from .changes import republish

logger = logging.getLogger(__name__)


def delete_account(user: User) -> None:
    """Their seat in other people's matches stays, with no name or look of theirs."""
    _erase(user, name="", portrait=Portrait.RACCOON, dice=Dice.IVORY, cup=Cup.LEATHER)


def clean_up() -> None:
    """Remove ended sessions, and the guests whom no session can lead to any more."""
    SessionStore.clear_expired()
    long_ago = timezone.localdate() - timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    for guest in User.objects.exclude(guest_name="").filter(last_seen__lt=long_ago):
        try:
            _erase(guest)
        except Exception:
            logger.exception("Could not remove guest %s", guest.pk)


def _erase(user: User, **shown_as: str) -> None:
    codes = seats.leave_all(user, Room.objects.exclude(kind=Room.Kind.SOLO))

    with transaction.atomic():
        solo = Room.objects.filter(kind=Room.Kind.SOLO, matches__players__user=user)
        # Rooms before balances, as a payment locks them.
        rooms = list(Room.objects.filter(pk__in=solo.values("pk")).select_for_update())
        if not User.objects.select_for_update(no_key=True).filter(pk=user.pk):
            return
        ledger.lock([user.pk])
        Match.objects.filter(room__in=rooms).delete()
        Room.objects.filter(pk__in=[room.pk for room in rooms]).delete()
        user.played.update(user=None, **shown_as)
        user.ledger.all().delete()
        user.delete()

    for code in codes:
        republish(code)
