"""What a person does about their own place in a tournament."""

from collections.abc import Collection
from contextlib import suppress

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.actions import seats
from games.errors import Refused
from games.models import Room
from tournaments import timing
from tournaments.models import MOST_PEOPLE, Entry, Tournament

from .changes import lock, publish, require_not_over


@transaction.atomic
def join(code: str, user_id: int) -> None:
    """Enter someone for the next round. One who had left comes back with their points."""
    tournament, now = lock(code), timezone.now()
    require_welcome(tournament, user_id)
    ready = {"status": Entry.Status.IN, "ready_at": now, "seen_at": now}
    tournament.entries.update_or_create(user_id=user_id, defaults=ready)
    publish(tournament)


def require_welcome(tournament: Tournament, user_id: int | None) -> None:
    require_not_over(tournament)
    mine = tournament.entries.filter(user=user_id).exclude(user=None)
    if mine.active().exists():
        return
    if mine.filter(status=Entry.Status.REMOVED).exists():
        raise Refused(_("The organiser has removed you from this tournament."))
    if not tournament.has_rounds_to_deal:
        raise Refused(_("The last round has begun, so it is too late to join."))
    if tournament.entries.active().count() >= MOST_PEOPLE:
        raise Refused(_("This tournament is full."))


@transaction.atomic
def sit_out(code: str, user_id: int | None) -> None:
    tournament = lock(code)
    entry = _require_entry(tournament, user_id)
    entry.status = Entry.Status.SITTING_OUT
    entry.save(update_fields=["status"])
    publish(tournament)


def leave(code: str, user_id: int | None) -> None:
    """Leave the tournament, and any game in it. The points won so far stay in the standings."""
    with transaction.atomic():
        tournament = lock(code)
        entry = _require_entry(tournament, user_id)
        if entry.seatings.exists():
            entry.status = Entry.Status.LEFT
            entry.save(update_fields=["status"])
        else:
            entry.delete()
        publish(tournament)
    unseat(tournament, entry, seats.leave)


def unseat(tournament: Tournament, entry: Entry, how: seats.Exit) -> None:
    """Take someone from their table. Call it after the tournament's lock has been released."""
    playing = Room.objects.filter(matches__heat__tournament=tournament, matches__finished_at=None)
    if entry.user_id and (room := playing.filter(seats__user=entry.user_id).first()):
        # They may have left it meanwhile.
        with suppress(Refused):
            how(room.code, entry.user_id)


def note_seen(tournament: Tournament, user_ids: Collection[int]) -> None:
    """Note that these people have the tournament open, unless that was noted just now."""
    now = timezone.now()
    stale = tournament.entries.filter(user__in=user_ids, seen_at__lt=now - timing.SEEN_AGAIN_AFTER)
    # On SQLite even an update of no rows would wait for the write lock.
    if not tournament.over and stale.exists():
        with transaction.atomic():
            # Two processes can hold one person's pages, and must not wait for each other.
            unlocked = stale.select_for_update(skip_locked=True).values_list("pk", flat=True)
            Entry.objects.filter(pk__in=list(unlocked)).update(seen_at=now)


def _require_entry(tournament: Tournament, user_id: int | None) -> Entry:
    require_not_over(tournament)
    if entry := tournament.entries.active().filter(user=user_id).first():
        return entry
    raise Refused(_("You are not in this tournament."))
