"""Gives a guest's tournaments to the account that they have logged in to."""

from functools import partial
from math import inf
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games.actions import seats
from tournaments.models import Entry, Tournament

from . import entries
from .changes import lock, publish


def merge_guest(guest: User, user: User, **signal: Any) -> None:
    entered = guest.tournament_entries.values("tournament")
    theirs = Tournament.objects.filter(Q(pk__in=entered) | Q(organiser=guest) | Q(creator=guest))
    for code in theirs.order_by("pk").values_list("code", flat=True):
        tournament = lock(code)
        if tournament.organiser == guest:
            tournament.organiser = user
        if tournament.creator == guest:
            tournament.creator = user
        both = list(tournament.entries.filter(user__in=[guest, user]))
        if len(both) == 2:
            _keep_one(tournament, user, *sorted(both, key=_precedence))
        tournament.entries.filter(user=guest).update(user=user)
        publish(tournament)


def _precedence(entry: Entry) -> tuple[float, bool, int]:
    """The better placed entry comes first, or else the earlier.

    If both sat at one table, the guest's seat is now nobody's, and the account's entry is kept.
    """
    return entry.place or inf, entry.seatings.filter(player__user=None).exists(), entry.pk


def _keep_one(tournament: Tournament, user: User, kept: Entry, other: Entry) -> None:
    """Until the finish, the entry that is kept takes over the rounds that only the other played.

    Whatever is left stays in the standings as nobody's, so that nobody scores twice in a round.
    """
    other.user, kept.user = None, user
    other.save(update_fields=["user"])
    if not tournament.over:
        other.seatings.exclude(round__in=kept.seatings.values("round")).update(entry=kept)
        if kept.status == Entry.Status.LEFT or other.status == Entry.Status.REMOVED:
            kept.status = other.status
        if kept.status == Entry.Status.REMOVED:
            transaction.on_commit(partial(entries.unseat, kept, seats.remove))
        kept.seen_at = max(kept.seen_at, other.seen_at)
    kept.save(update_fields=["user", "status", "seen_at"])
