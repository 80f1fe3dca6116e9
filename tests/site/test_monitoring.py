import logging
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from games.models import Match
from games.models.cups import Cup
from liarsdice_site.logs import Redacting
from tests.support.tables import Party

pytestmark = pytest.mark.django_db(transaction=True)


def test_health_notices_a_stalled_clock_and_stalled_payouts(client):
    def health():
        response = client.get("/healthz")
        return response.status_code, response.text.strip()

    party = Party.playing()
    party.make_due(late=1)
    assert health() == (200, "ok")
    party.make_due(late=60)
    assert health() == (503, "clock stalled")
    party.leave(party.mover)
    Match.objects.update(finished_at=timezone.now() - timedelta(minutes=1))
    assert health() == (503, "payouts stalled")


def test_health_notices_a_disk_that_is_nearly_full(client, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=1024 * 1024))
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "disk full\n")


def test_metrics_need_their_token(client, settings):
    Party.playing()
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.LIARSDICE_METRICS_TOKEN = "t0ken"
    assert client.get("/metrics", headers={"Authorization": "Bearer é"}).status_code == 404
    assert (
        "liarsdice_live_tables 1.0"
        in client.get("/metrics", headers={"Authorization": "Bearer t0ken"}).text
    )


@pytest.mark.parametrize("host", ["web-1:8000", "10.0.0.7:8001", "project_web_1:8000", ""])
def test_only_health_and_metrics_answer_under_any_host(client, settings, host):
    def status(path, token="t0ken"):
        headers = {"Host": host, "Authorization": f"Bearer {token}"}
        return client.get(path, headers=headers).status_code

    settings.LIARSDICE_METRICS_TOKEN = "t0ken"
    assert (status("/healthz"), status("/metrics"), status("/metrics", "wrong")) == (200, 200, 404)
    assert {status(path) for path in ("/", "/healthz/", "/rooms/metrics")} == {400}


def test_a_process_reports_its_own_metrics_while_the_database_is_down(
    client, settings, monkeypatch
):
    def refuse(*query):
        raise OperationalError

    settings.LIARSDICE_METRICS_TOKEN = "t0ken"
    monkeypatch.setattr(CursorWrapper, "execute", refuse)
    metrics = client.get("/metrics", headers={"Authorization": "Bearer t0ken"}).text
    assert "liarsdice_sockets 0.0" in metrics
    assert "liarsdice_live_tables" not in metrics


def test_logs_hold_no_dice_and_no_tokens():
    Party.playing()
    with pytest.raises(IntegrityError) as caught, transaction.atomic():
        Cup.objects.create(round=Cup.objects.first().round, seat=None, faces=str(54321 + 11111))
    addresses = (
        "/ws/rooms/SECRET/ '/replays/SECRET/review/' /embed/game/?token=SECRET:1 "
        "/accounts/password/reset/key/1-SECRET/ /accounts/email/confirm-email/SECRET/ "
        "/tournaments/SECRET/frame/ /tournaments/tables/SECRET/ /tournaments/actions/rounds.py"
    )
    error = caught.type, caught.value, caught.tb
    logged = Redacting().format(logging.makeLogRecord({"msg": addresses, "exc_info": error}))
    assert "IntegrityError" in logged
    assert "/replays/***/review/" in logged
    assert "/tournaments/actions/rounds.py" in logged
    assert "65432" not in logged
    assert "SECRET" not in logged
    assert any(isinstance(each.formatter, Redacting) for each in logging.getLogger().handlers)
