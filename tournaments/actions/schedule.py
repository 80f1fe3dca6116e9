"""Public tournaments, which start by themselves."""

from dataclasses import asdict
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from tournaments.models import Tournament


def save(tournament: Tournament) -> None:
    """Store a public tournament that is new, or is locked and has not started."""
    tournament.due_at, tournament.waiting = tournament.starts_at, False
    tournament.turn_seconds = settings.LIARSDICE_TURN_SECONDS
    tournament.version += 1
    tournament.save()


def schedule_next_week(tournament: Tournament) -> None:
    assert tournament.starts_at
    # Adding to a local time keeps its hour when the clocks change.
    starts_at = tournament.starts_at.astimezone(ZoneInfo(tournament.zone)) + timedelta(weeks=1)
    while starts_at < timezone.now():
        starts_at += timedelta(weeks=1)
    same = {name: getattr(tournament, name) for name in ("name", "rounds", "final", "zone")}
    save(Tournament(starts_at=starts_at, weekly=True, **same, **asdict(tournament.rules)))
