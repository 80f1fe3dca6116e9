"""Gives a guest's tournaments to the account that they have logged in to."""

from math import inf
from typing import Any

from django.db.models import Q

from accounts.models import User
from tournaments.models import Entry, Tournament

from .changes import lock, publish


def merge_guest(guest: User, user: User, **signal: Any) -> None:
    entered = guest.tournament_entries.values("tournament")
    theirs = Tournament.objects.filter(Q(pk__in=entered) | Q(organiser=guest)).order_by("pk")
    for code in theirs.values_list("code", flat=True):
        tournament = lock(code)
        if tournament.organiser == guest:
            tournament.organiser = user
        both = list(tournament.entries.filter(user__in=[guest, user]).order_by("pk"))
        if len(both) == 2:
            _keep_one(tournament, *sorted(both, key=lambda entry: entry.place or inf))
        tournament.entries.filter(user=guest).update(user=user)
        publish(tournament)


def _keep_one(tournament: Tournament, kept: Entry, other: Entry) -> None:
    """Keep the better placed of one person's two entries, or else the earlier.

    Until the finish, it takes over the rounds that only the other played. Whatever is left stays in
    the standings as nobody's, so that nobody scores twice in a round.
    """
    if not tournament.over:
        other.seatings.exclude(round__in=kept.seatings.values("round")).update(entry=kept)
        if kept.status == Entry.Status.LEFT or other.status == Entry.Status.REMOVED:
            kept.status = other.status
        kept.seen_at = max(kept.seen_at, other.seen_at)
        kept.save(update_fields=["status", "seen_at"])
    other.user = None
    other.save(update_fields=["user"])
