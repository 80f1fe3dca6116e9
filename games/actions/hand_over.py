from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts import conduct, ledger
from accounts.models import User
from accounts.signals import handing_over
from games.models import Player, Room

from . import careers, gathering, seats
from .changes import lock_table, publish


def hand_over(guest: User, user: User, **signal: Any) -> None:
    """Give all that a guest has to the account that they logged in to, and remove the guest."""
    user.removed_from.add(*guest.removed_from.exclude(seats__user=user))
    mine = Room.objects.filter(seats__user=guest)
    in_use = (
        mine.filter(Q(presences__isnull=False) | ~Q(gathering="")),
        mine.filter(seats__user=user),
        Room.objects.filter(matches__players__user=guest, matches__finished_at=None),
        Room.objects.filter(matches__players__user=guest, matches__awaiting_payment=True),
    )
    for code in {code for rooms in in_use for code in rooms.values_list("code", flat=True)}:
        _hand_over_room(code, guest, user)
    _hand_over_the_past(guest, user)
    if conduct.suspension_of(user.pk):
        seats.leave_all(user, Room.objects.exclude(kind=Room.Kind.SOLO))


@transaction.atomic
def _hand_over_the_past(guest: User, user: User) -> None:
    # The same guest may be logging in from two tabs.
    if not User.objects.select_for_update(no_key=True).filter(pk=guest.pk):
        return
    ledger.lock([guest.pk, user.pk])
    careers.merge(guest.pk, user.pk)
    ledger.transfer(guest, user)
    conduct.transfer(guest, user)
    handing_over.send(User, guest=guest, user=user)
    guest.seats.exclude(room__seats__user=user).update(user=user)
    guest.played.exclude(match__players__user=user).update(user=user)
    # A seat that played against the account can belong to nobody, so nobody could erase its name.
    guest.played.update(name="")
    User.objects.filter(pk=guest.pk).delete()


@transaction.atomic
def _hand_over_room(code: str, guest: User, user: User) -> None:
    room = lock_table(code).room
    # If both were seated, the account keeps the earlier seat, which may be the host's.
    both = list(room.seats.filter(user__in=[guest, user]).values_list("pk", flat=True))
    room.seats.filter(pk__in=both[1:]).delete()
    room.seats.filter(user=guest).update(user=user)
    unsettled = room.matches.filter(Q(finished_at=None) | Q(awaiting_payment=True))
    # Nobody plays themselves: where both are in a match, the clock plays the guest.
    others = unsettled.exclude(players__user=user)
    Player.objects.filter(user=guest, match__in=others).update(user=user)
    table = lock_table(code)
    if room.gathering:
        gathering.settle(table)
    publish(table)
