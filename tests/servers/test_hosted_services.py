"""PostgreSQL and Redis as managed hosts offer them: behind a pooler, over TLS, with a password."""

import psycopg
import pytest
from celery import Celery
from django.conf import settings as django_settings
from django.utils.module_loading import import_string
from redis import Redis

from tests.support.processes import wait_until
from tests.support.services import PGBOUNCER, new_certificate, pgbouncer_process, redis_process
from tests.support.sites import Site
from tests.support.visitor import play_to_the_end, whose_turn

PASSWORD = "a,b;c"


@pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")
def test_behind_pgbouncer_in_transaction_mode(tmp_path, production, postgresql_port):
    """Everyone shares its one connection to PostgreSQL, so whatever leaks is seen."""
    with pgbouncer_process(tmp_path, postgresql_port) as pooler:
        url = production["DATABASE_URL"].replace(f":{postgresql_port}/", f":{pooler.port}/")
        with Site(tmp_path, **production | {"DATABASE_URL": url}) as site:
            people = site.game_of(["Ana", "Ben"])
            with whose_turn(people).socket() as socket:
                socket.send(action="bid", turn=socket.frame().turn, quantity=1, face=2)
                socket.frame(until=lambda page: page.words(".bid-words") == "1 two")
            with psycopg.connect(url, prepare_threshold=None) as other:
                leaked = "SELECT name FROM pg_settings WHERE source = 'session' AND name != ALL(%s)"
                assert other.execute(leaked, [["TimeZone", "application_name"]]).fetchall() == []
                assert other.execute("SELECT name FROM pg_prepared_statements").fetchall() == []
            play_to_the_end(people)
            assert len(site.manage("export_matches").splitlines()) == 1
            assert "Could not store" not in site.output


def test_redis_over_tls_with_punctuation_in_its_password(tmp_path, production):
    certificate, key = new_certificate(tmp_path)
    with redis_process(tmp_path, "--requirepass", PASSWORD, tls=(certificate, key)) as redis:
        settings = production | {"REDIS_URL": f"rediss://:{PASSWORD}@127.0.0.1:{redis.port}/0"}
        with Site(tmp_path, **settings).celery("beat") as distrustful:
            wait_until(lambda: "CERTIFICATE_VERIFY_FAILED" in distrustful.output)
        with (
            Site(tmp_path, SSL_CERT_FILE=certificate, **settings) as site,
            site.celery("worker"),
            site.celery("beat"),
        ):
            people = site.game_of(["Ana", "Ben"])
            people[0].leave()
            wait_until(lambda: not site.query("SELECT 1 FROM games_match WHERE awaiting_payment"))
            assert "Could not" not in site.output


def test_ticks_do_not_pile_up_while_no_worker_runs(production):
    app = Celery(broker=production["REDIS_URL"], set_as_current=False)
    scheduler = import_string(django_settings.CELERY_BEAT_SCHEDULER.replace(":", "."))(app)
    tick = scheduler.add(name="tick", task="tick", schedule=1)
    with Redis.from_url(production["REDIS_URL"]) as redis:
        for _ in range(150):
            scheduler.apply_entry(tick)
        assert redis.llen("celery") == 100
        redis.delete("celery")
        scheduler.apply_entry(tick)
        assert redis.llen("celery") == 1
