"""Locking a tournament, and saving a change to it."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import Refused
from games.queries.tables import limit_lock_waits
from tournaments.models import Stage, Tournament

from .schedule import schedule_next_week


def lock(code: str) -> Tournament:
    limit_lock_waits()
    try:
        return Tournament.objects.select_for_update(no_key=True).get(code=code)
    except Tournament.DoesNotExist:
        raise Refused(_("There is no such tournament.")) from None


def require_not_over(tournament: Tournament) -> None:
    if tournament.stage == Stage.FINISHED:
        raise Refused(_("This tournament has finished."))
    if tournament.stage == Stage.CANCELLED:
        raise Refused(_("This tournament was cancelled."))


def publish(tournament: Tournament) -> None:
    """Save a locked tournament with a new version, which its open pages will notice."""
    tournament.version += 1
    tournament.save()


def begin_stage(tournament: Tournament, stage: Stage, lasting: timedelta | None = None) -> None:
    now = timezone.now()
    if tournament.weekly and tournament.stage == Stage.OPEN:
        schedule_next_week(tournament)
    tournament.stage, tournament.timed_from, tournament.waiting = stage, now, False
    tournament.due_at = None if lasting is None else now + lasting
    if tournament.over:
        tournament.finished_at, tournament.paused = now, False
    publish(tournament)
