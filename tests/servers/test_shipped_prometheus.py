import shutil

import httpx
import pytest

from tests.support.deployment import DEPLOY, changed
from tests.support.processes import Process, free_port, wait_until
from tests.support.sites import Site

PROMETHEUS = shutil.which("prometheus")


@pytest.mark.skipif(not PROMETHEUS, reason="Prometheus is not installed")
def test_prometheus_scrapes_a_process_at_an_address_that_is_not_an_allowed_host(tmp_path):
    settings = {"ALLOWED_HOSTS": "dice.example.com", "LIARSDICE_HTTPS": "yes"}
    with Site(tmp_path, logs_errors=True, LIARSDICE_METRICS_TOKEN="t0ken", **settings) as site:
        # Embedded mode allows the address that it listens on, so this asks by name.
        target, port = f"localhost:{site.port}", free_port()
        changes = {"127.0.0.1:8001": target, "127.0.0.1:8002": target, "15s": "1s"}
        config = changed((DEPLOY / "prometheus.yml").read_text(), changes)
        (tmp_path / "prometheus.yml").write_text(config)
        (tmp_path / "liarsdice-token").write_text("t0ken\n")
        command = [
            PROMETHEUS,
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=series",
            f"--web.listen-address=127.0.0.1:{port}",
        ]
        with (
            Process(command, tmp_path / "prometheus.log", port),
            httpx.Client(trust_env=False) as http,
        ):

            def values(name):
                answer = http.get(f"http://127.0.0.1:{port}/api/v1/query", params={"query": name})
                found = answer.json()["data"]["result"] if answer.is_success else []
                return [each["value"][1] for each in found]

            assert wait_until(lambda: values("up"), seconds=60) == ["1"]
            assert values("liarsdice_sockets") == values("liarsdice_live_tables") == ["0"]
            assert http.get(f"http://{target}/healthz").text == "ok\n"
            assert http.get(f"http://{target}/guide/").status_code == 400
