"""Removing people, without breaking the matches that others played with them."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import ledger
from accounts.looks import CupStyle, DiceStyle, Portrait
from accounts.models import LedgerEntry, OutgoingMail, PendingEmail, User
from games.batches import id_batches, paced_transaction
from games.kinds import ONLINE_KINDS
from games.models import Match, Player, Room, Standby
from games.queries import standby
from games.queries.tables import lock_room

from . import invitations, seats
from .changes import publish

logger = logging.getLogger(__name__)

# One transaction handles this many. A match is several hundred rows.
USERS_AT_ONCE, MATCHES_AT_ONCE, ROWS_AT_ONCE = 50, 5, 500


def delete_account(
    user: User, record: Callable[[], None] | None = None, unseat: seats.Exit = seats.leave
) -> None:
    """Delete a user. Their place in others' matches stays, with no name or look of theirs.

    It takes many transactions. `record` is called in the one that deletes the user's own row.
    """
    pending = PendingEmail.objects.filter(user=user).values("email")
    OutgoingMail.objects.filter(Q(to=user.email) | Q(to__in=pending)).delete()
    codes = _delete_users(
        [user.pk],
        record,
        unseat,
        name="",
        portrait=Portrait.RACCOON,
        dice=DiceStyle.IVORY,
        cup=CupStyle.LEATHER,
    )
    for code in codes:
        with paced_transaction():
            publish(lock_room(code))


def clean_up() -> None:
    """Remove what has expired, and the guests whom no session can lead to any more."""
    sessions = Session.objects.filter(expire_date__lt=timezone.now())
    places = Standby.objects.exclude(pk__in=standby.kept())
    lapsed = (sessions, PendingEmail.objects.expired(), invitations.no_longer_counted(), places)
    for expired in lapsed:
        for keys in id_batches(expired, ROWS_AT_ONCE):
            with paced_transaction():
                expired.filter(pk__in=keys).delete()
    long_ago = timezone.localdate() - timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    guests = User.objects.exclude(guest_name="").filter(last_seen__lt=long_ago)
    for ids in id_batches(guests, USERS_AT_ONCE):
        try:
            _delete_users(ids)
        except Exception:
            logger.exception("Could not remove guests %s to %s", ids[0], ids[-1])


def _delete_users(
    user_ids: list[int],
    record: Callable[[], None] | None = None,
    unseat: seats.Exit = seats.leave,
    **shown_as: str,
) -> list[str]:
    """Delete users, and return the codes of the online rooms they left. It is safe to rerun."""
    users = User.objects.filter(pk__in=user_ids)
    online = Room.objects.filter(kind__in=ONLINE_KINDS)
    seated = users.filter(seats__room__in=online).union(users.filter(screens__isnull=False))
    codes = [code for user in seated for code in seats.leave_all(user, online, unseat)]

    played = Player.objects.filter(user__in=user_ids)
    solo = Match.objects.filter(pk__in=played.values("match")).exclude(room__kind__in=ONLINE_KINDS)
    for ids in id_batches(solo, MATCHES_AT_ONCE):
        with paced_transaction():
            _delete_solo_matches(Match.objects.filter(pk__in=ids))
    for ids in id_batches(played.filter(match__room__in=online), ROWS_AT_ONCE):
        with paced_transaction():
            played.filter(pk__in=ids).update(user=None, accuracy=None, **shown_as)

    with paced_transaction():
        # They may have started another game meanwhile. Rooms are locked before balances, as a
        # settlement locks them.
        _delete_solo_matches(solo)
        locked = list(users.select_for_update(no_key=True).order_by("pk"))
        ledger.lock(user.pk for user in locked)
        played.update(user=None, accuracy=None, **shown_as)
        LedgerEntry.objects.filter(user__in=user_ids).delete()
        users.delete()
        if record:
            record()
    return codes


def _delete_solo_matches(matches: QuerySet[Match]) -> None:
    """Delete the matches, and each room that has none left."""
    rooms = Room.objects.filter(pk__in=list(matches.values_list("room", flat=True)))
    if rooms.select_for_update().order_by("pk"):
        matches.delete()
        rooms.filter(matches=None).delete()
