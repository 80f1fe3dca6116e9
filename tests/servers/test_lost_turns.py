"""A turn that nobody could have played is not played for them, whatever was down."""

import time

from tests.support.processes import frozen, wait_until
from tests.support.sites import PROGRAMS, Site
from tests.support.visitor import whose_turn

TURN = 6
RESTARTED = "SELECT 1 FROM games_match WHERE turn_restarted"
PLAYED = "SELECT 1 FROM games_move WHERE auto"


def deadline(site):
    """The turn's deadline as a Unix time. The site itself may be down."""
    if "DATABASE_URL" in site.environment:
        seconds = "extract(epoch FROM due_at)"
    else:
        seconds = "(julianday(due_at) - julianday('1970-01-01')) * 86400"
    ((due,),) = site.query(f"SELECT {seconds} FROM games_match")
    return float(due)


def starts_afresh(site):
    wait_until(lambda: site.query(f"{RESTARTED} UNION {PLAYED}"))
    return not site.query(PLAYED)


def test_a_server_that_sleeps_through_a_turn_and_wakes_at_its_deadline(tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0, LIARSDICE_TURN_SECONDS=TURN) as site:
        me = whose_turn(site.game_of(["Ana", "Ben"]))
        with me.socket() as socket:
            socket.frame()
            # A frozen server can be holding SQLite's lock, so the deadline is read first.
            due = deadline(site)
            with frozen(site):
                wait_until(lambda: time.time() > due - 0.5)
            assert starts_afresh(site)


def test_celery_plays_for_nobody_while_every_web_process_is_down(tmp_path, production):
    with (
        Site(tmp_path, LIARSDICE_TURN_SECONDS=TURN, **production) as site,
        site.celery("worker"),
        site.celery("beat"),
    ):
        site.room_of(["Cy"])
        wait_until(lambda: site.query("SELECT 1 FROM games_presence WHERE counted"), seconds=60)
        site.game_of(["Ana", "Ben"])
        site.stop()
        due = deadline(site)
        wait_until(lambda: time.time() > due + 1.5)
        site.start()
        assert starts_afresh(site)


def test_one_dead_web_process_among_several_is_no_outage(tmp_path, production):
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=TURN, **production) as one, one.twin() as other:
        host, _ = one.game_of(["Ana", "Ben"])
        one.stop()
        with host.socket(url=other.url):
            assert not starts_afresh(other)


def test_another_asgi_server_also_says_that_it_is_up(tmp_path, production):
    with Site(tmp_path, **production) as site:
        wait_until(lambda: site.query("SELECT 1 FROM games_uptime"))
        site.stop()
        ((stopped_at,),) = site.query("SELECT max(seen_at) FROM games_uptime")
        site.command = [
            PROGRAMS / "daphne",
            "-p",
            str(site.port),
            "liarsdice_site.asgi:application",
        ]
        site.start()
        site.visitor().http.get("/healthz")
        wait_until(lambda: site.query(f"SELECT 1 FROM games_uptime WHERE seen_at > '{stopped_at}'"))
