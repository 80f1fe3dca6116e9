"""The figures that /metrics gives to Prometheus."""

from collections.abc import Iterator
from contextlib import suppress

from django.db import DatabaseError
from prometheus_client import CollectorRegistry, Gauge, Histogram
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from accounts.models import OutgoingMail
from games.access import limits
from games.live.hub import Hub
from games.queries import activity

MOVE_SECONDS = Histogram(
    "liarsdice_move_seconds",
    "From a socket's move to its commit or refusal",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
Gauge("liarsdice_sockets", "Open sockets").set_function(lambda: limits.sockets.total)
Gauge("liarsdice_watched_tables", "Tables with a socket").set_function(
    lambda: len(Hub.running.tables) if Hub.running else 0
)

FROM_THE_DATABASE = (
    ("live_tables", "Online matches in progress", activity.live_tables),
    ("players_online", "People at a table", activity.players_online),
    ("clock_behind_seconds", "Age of the oldest missed deadline", activity.seconds_clock_is_behind),
    ("payouts_behind_seconds", "Longest wait for a reward", activity.seconds_payouts_are_behind),
    ("deserted_matches", "Matches left for bots to finish", activity.deserted_matches),
    ("mail_waiting", "Messages that have yet to be sent", OutgoingMail.objects.count),
)


class WholeSite(Collector):
    """The figures from the database. They are left out while it is down, and the rest arrive."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with suppress(DatabaseError):
            for name, meaning, read in FROM_THE_DATABASE:
                yield GaugeMetricFamily(f"liarsdice_{name}", meaning, read())


# These are kept apart from the process's own figures, because reading these can hang.
WHOLE_SITE = CollectorRegistry()
WHOLE_SITE.register(WholeSite())
