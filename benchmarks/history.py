"""Times the pages that show a player's past, as the stored matches grow tenfold."""

import os
from statistics import median
from time import perf_counter

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext, setup_test_environment

from tests.support.services import run_postgresql

SIZES = (10_000, 100_000)
VISITS = 40


def time_page(client: Client, address: str) -> str:
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
        count = len(queries)
    times = []
    for _ in range(VISITS):
        start = perf_counter()
        client.get(address)
        times.append(perf_counter() - start)
    return f"{count:2} queries {1000 * median(times):5.1f} ms"


def measure() -> None:
    from .past import Past

    past, client = Past(), Client()
    for size in SIZES:
        past.grow_to(size)
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
        print(f"{size} matches, {len(past.users)} players")
        client.force_login(past.regular)
        halfway = past.regular.played.order_by("match_id")[size // 20].match_id
        latest = past.regular.played.latest("match_id").match
        rival = latest.players.exclude(user=past.regular)[0].user_id
        for name, address in {
            "profile": "/accounts/profile/",
            "public profile": past.regular.get_absolute_url(),
            "history": "/accounts/history/",
            "history, half-way back": f"/accounts/history/?before={halfway}",
            "history, against one": f"/accounts/history/?against={rival}",
            "a rival's profile": f"/players/{rival}/",
            "ledger": "/accounts/ledger/",
            "home": "/",
            "challenges": "/challenges/",
            "daily puzzle": "/daily/",
        }.items():
            print(f"  {name:28}{time_page(client, address)}")
        # Finding your own place is most work for those near the bottom.
        client.force_login(past.users[-1])
        for board in ("week", "all-time", "rating"):
            print(f"  {'leaderboard, ' + board:28}{time_page(client, f'/leaderboard/?by={board}')}")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    with run_postgresql() as server:
        connection.settings_dict["PORT"] = server.port
        call_command("migrate", verbosity=0)
        measure()


if __name__ == "__main__":
    main()
