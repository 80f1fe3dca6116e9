"""Records that the site is up. An outage cannot record itself, so it shows as a gap."""

from datetime import timedelta

from django.db.models.functions import Greatest
from django.utils import timezone

from games import timing
from games.models import Uptime

SPELLS_KEPT = 50


def note() -> None:
    """Extend the present spell, or begin one if no web process has done this lately."""
    now = timezone.now()
    present = Uptime.objects.filter(seen_at__gte=now - timedelta(seconds=timing.OUTAGE))
    # A process that froze after reading the time must not undo what the others have noted since.
    if not present.update(seen_at=Greatest("seen_at", now)):
        spell = Uptime.objects.create(began_at=now, seen_at=now)
        Uptime.objects.filter(pk__lte=spell.pk - SPELLS_KEPT).delete()
