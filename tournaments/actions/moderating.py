"""What a moderator may do to a tournament."""

from django.db import transaction

from tournaments.models import Stage

from . import schedule
from .changes import begin_stage, lock, publish, require_not_over


@transaction.atomic
def rename(code: str, name: str) -> None:
    tournament = lock(code)
    tournament.name = name
    publish(tournament)


@transaction.atomic
def stop(code: str) -> None:
    """Cancel it, with no places and no trophies. The sweep then aborts its games."""
    tournament = lock(code)
    require_not_over(tournament)
    schedule.follow_on(tournament)
    tournament.stopped = True
    begin_stage(tournament, Stage.CANCELLED)
