"""What a person does about their own place in a tournament."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.actions import seats
from games.errors import Refused
from games.models import Presence, Room
from tournaments import timing
from tournaments.models import MOST_PEOPLE, NOT_OVER, Entry, Tournament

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
    unseat(entry, seats.leave)


def unseat(entry: Entry, how: seats.Exit) -> None:
    """Take someone from their table. Call it after the tournament's lock has been released."""
    playing = Room.objects.filter(
        matches__heat__tournament=entry.tournament_id, matches__finished_at=None
    )
    if entry.user:
        seats.leave_all(entry.user, playing, how)


def note_seen(tournament: Tournament, user_ids: Collection[int]) -> None:
    """Note that these people have one of the tournament's own pages open."""
    if not tournament.over:
        _note_seen(tournament.entries.filter(user__in=user_ids))


def note_seen_at_tables() -> None:
    """Note everyone who has any table of their tournament open, to play or to watch."""
    pages = Presence.objects.filter(
        user=OuterRef("user"),
        room__matches__heat__tournament=OuterRef("tournament"),
        expires_at__gt=timezone.now(),
    )
    under_way = Entry.objects.filter(tournament__stage__in=NOT_OVER, tournament__round__gt=0)
    _note_seen(under_way.filter(Exists(pages)))


def _note_seen(entries: QuerySet[Entry]) -> None:
    now = timezone.now()
    stale = entries.filter(seen_at__lt=now - timing.SEEN_AGAIN_AFTER)
    # On SQLite even an update of no rows would wait for the write lock.
    if stale.exists():
        with transaction.atomic():
            # Two processes can hold one person's pages, and must not wait for each other.
            unlocked = stale.select_for_update(of=["self"], no_key=True, skip_locked=True)
            Entry.objects.filter(pk__in=list(unlocked.values_list("pk", flat=True))).update(
                seen_at=now
            )


def _require_entry(tournament: Tournament, user_id: int | None) -> Entry:
    require_not_over(tournament)
    if entry := tournament.entries.active().filter(user=user_id).first():
        return entry
    raise Refused(_("You are not in this tournament."))
