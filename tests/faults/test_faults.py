"""The short runs. `make bench-faults` has the long ones."""

import pytest

from tests.support.services import INITDB

from . import storm


@pytest.mark.skipif(not INITDB, reason="PostgreSQL is not installed")
@pytest.mark.usefixtures("needs_redis")
@pytest.mark.timeout(600)
def test_nothing_is_lost_when_each_part_is_killed_in_turn(tmp_path, tmp_path_factory):
    static = tmp_path_factory.getbasetemp() / "production"
    assert (
        storm.in_production(tmp_path, tables=3, laps=1, seed=1, LIARSDICE_DATA_DIR=static)[
            "matches"
        ]
        >= 3
    )


@pytest.mark.timeout(600)
def test_nothing_is_lost_when_an_embedded_server_is_killed(tmp_path):
    assert storm.in_embedded_mode(tmp_path, tables=2, laps=2, seed=1)["matches"] >= 2
