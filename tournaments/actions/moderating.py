"""What a moderator may do to a tournament."""

from django.db import transaction
from django.db.models import F

from tournaments.models import Stage, Tournament

from .changes import begin_stage, lock, publish, require_not_over


@transaction.atomic
def rename(code: str, name: str) -> None:
    """Rename it, and next week's too if that has been scheduled under the same name."""
    tournament = lock(code)
    if tournament.weekly:
        following = Tournament.objects.filter(weekly=True, stage=Stage.OPEN, name=tournament.name)
        following.exclude(pk=tournament.pk).update(name=name, version=F("version") + 1)
    tournament.name = name
    publish(tournament)


@transaction.atomic
def stop(code: str) -> None:
    """Cancel it, with no places and no trophies. The sweep then aborts its games."""
    tournament = lock(code)
    require_not_over(tournament)
    tournament.stopped = True
    begin_stage(tournament, Stage.CANCELLED)
