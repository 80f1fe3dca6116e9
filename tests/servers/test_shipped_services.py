"""The systemd units and the compose file in deploy/."""

import re
import shlex
import tomllib

import psycopg
import yaml

from tests.support.deployment import DEPLOY, command_of
from tests.support.processes import Process, clean_environment, wait_until
from tests.support.sites import PROGRAMS


def test_the_migration_outlasts_a_database_that_is_not_there_yet(production, tmp_path):
    late = f"{production['DATABASE_URL']}_late"
    env = clean_environment(**production | {"DATABASE_URL": late})
    with Process(command_of("migrate"), tmp_path / "log", env=env) as migration:
        wait_until(lambda: "Cannot use the database" in migration.output, seconds=60)
        with psycopg.connect(production["DATABASE_URL"], autocommit=True) as server:
            server.execute(f"CREATE DATABASE {late.rpartition('/')[2]}")
        assert migration.wait(90) == 0
    assert "Applying games.0001" in migration.output


def test_systemd_never_gives_up_on_a_unit_that_starts_too_often():
    units = [path.read_text() for path in DEPLOY.glob("systemd/*.service")]
    assert {"\nStartLimitIntervalSec=0\n" in unit.split("[Service]")[0] for unit in units} == {True}


def test_the_compose_file_runs_the_same_commands_and_names_files_that_exist():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    for name in ("worker", "beat", "migrate"):
        unit = [re.sub(f"{PROGRAMS}/|^/bin/", "", word) for word in command_of(name)]
        assert shlex.split(services[name]["command"]) == unit
    assert services["proxy"]["command"] == "sh /deploy/start-in-container.sh"
    assert "./nginx:/deploy:ro" in services["proxy"]["volumes"]
    webs = re.findall(
        r"server ([\w-]+):8000", (DEPLOY / "nginx/upstreams-compose.conf").read_text()
    )
    assert (
        webs
        == [name for name in services if name.startswith("web")]
        == list(services["proxy"]["depends_on"])
    )
    mounted = [each.partition(":")[0] for each in services["proxy"]["volumes"]]
    assert [each for each in mounted if not (DEPLOY / each).exists()] in ([], ["./tls"])
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    project = tomllib.loads((DEPLOY.parent / "pyproject.toml").read_text())
    copied = re.findall("^!(.*)", (DEPLOY.parent / ".dockerignore").read_text(), re.M)
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]) < set(copied)
