"""When nobody could play, because no web process was both running and able to write."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from games import timing
from games.models import Uptime


class Outage(NamedTuple):
    began_at: datetime
    ended_at: datetime

    def seconds_between(self, start: datetime, end: datetime) -> float:
        return max((min(self.ended_at, end) - max(self.began_at, start)).total_seconds(), 0)


def read_outages() -> list[Outage]:
    """Return the latest outages in order. One that is still going on is given as ending now."""
    spells = list(Uptime.objects.order_by("began_at").values_list("began_at", "seen_at"))
    if not spells:
        return []
    outages, up_until, now = [], spells[0][1], timezone.now()
    # Processes that start together can each begin a spell, so spells can overlap.
    for began_at, seen_at in [*spells, (now, now)]:
        if _is_outage(began_at - up_until):
            outages.append(Outage(up_until, began_at))
        up_until = max(up_until, seen_at)
    return outages


def site_is_down() -> bool:
    seen_at = Uptime.objects.aggregate(latest=Max("seen_at"))["latest"]
    return seen_at is not None and _is_outage(timezone.now() - seen_at)


def pages_may_be_reconnecting() -> bool:
    """Return whether an outage is so recent that a page which is missing may still be open."""
    lately = timezone.now() - timedelta(seconds=timing.RECONNECTING)
    return any(outage.ended_at > lately for outage in read_outages())


def _is_outage(silence: timedelta) -> bool:
    return silence.total_seconds() > timing.OUTAGE
