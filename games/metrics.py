"""What Prometheus is told. The first three are this process's, and the rest the whole site's."""

from prometheus_client import Gauge, Histogram

from games import limits
from games.live.hub import hub
from games.queries import activity

MOVE_SECONDS = Histogram(
    "liarsdice_move_seconds",
    "From a socket's move to its commit or refusal",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
for name, meaning, read in (
    ("sockets", "Open sockets", lambda: limits.sockets.total),
    ("watched_tables", "Tables with an open socket", lambda: len(hub.tables)),
    ("live_tables", "Online matches in progress", activity.live_tables),
    ("players_online", "People at a table", activity.players_online),
    ("clock_behind_seconds", "Age of the oldest missed deadline", activity.seconds_clock_is_behind),
    (
        "payouts_behind_seconds",
        "Age of the oldest unpaid match",
        activity.seconds_payouts_are_behind,
    ),
):
    Gauge(f"liarsdice_{name}", meaning).set_function(read)
