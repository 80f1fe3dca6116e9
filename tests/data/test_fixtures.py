"""Each fixture that `make fixture` made opens whole, also after moving to PostgreSQL."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.services import INITDB, new_database
from tests.support.sites import Site
from tests.support.visitor import PASSWORD, whose_turn

from .fixtures import FOLDER, OUR_TABLES, SETTINGS, load, seen_by

DUMPS = sorted(notes.with_suffix(".sql") for notes in FOLDER.glob("format-*.json"))


def as_far_as(found, expected):
    """What was found, without the fields that a later release has added."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], expected[key]) for key in found if key in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


def check_it_is_whole(site, dump):
    exported = [json.loads(line) for line in site.manage("export_matches").splitlines()]
    records = [json.loads(line) for line in dump.with_suffix(".jsonl").read_text().splitlines()]
    assert as_far_as(exported, records) == records
    site.manage("check_ledger")

    people = {}
    for name, expected in json.loads(dump.with_suffix(".json").read_text()).items():
        person = people[name] = site.visitor()
        for cookie, value in expected.pop("cookies").items():
            person.http.cookies.set(cookie, value, domain="127.0.0.1")
        person.room = expected.pop("room")
        assert as_far_as(seen_by(person), expected) == expected

    assert people["Zoë"].get("/").html["lang"] == "fr"
    assert people["Ben"].get("/").words(".logo") == "Dice Den"
    assert "Friday dice" in people["Ben"].get("/tournaments/").words(".announced")
    for names in (["Ana", "Gus"], ["Hal", "Ivy"]):
        mover = whose_turn([people[name] for name in names])
        assert len(mover.raise_gently().select(".bids li")) == 2
    assert people["Ben"].look().turn < people["Ben"].play_recklessly().turn
    newcomer = site.visitor()
    newcomer.post("/accounts/login/", login="Ana", password=PASSWORD)
    assert newcomer.get("/accounts/profile/").words(".identity h1") == "Ana"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_people_come_back_to_all_that_they_left(dump, tmp_path):
    load(dump, tmp_path)
    with Site(tmp_path, **SETTINGS) as site:
        check_it_is_whole(site, dump)


def test_a_site_moves_to_postgresql_and_is_backed_up_and_restored_there(
    tmp_path, production, postgresql_port
):
    load(DUMPS[-1], tmp_path)
    old, moved = Site(tmp_path, **SETTINGS), Site(tmp_path, **production | SETTINGS)
    old.manage("migrate")
    left_out = "-e", "contenttypes", "-e", "auth.permission"
    old.manage("dumpdata", "--natural-foreign", *left_out, "-o", "site.json")
    moved.manage("migrate")
    moved.manage("loaddata", "site.json")

    programs, url = Path(INITDB).resolve().parent, new_database(postgresql_port)
    backup = tmp_path / "backup.dump"
    subprocess.run(
        [programs / "pg_dump", "-Fc", "-f", backup, production["DATABASE_URL"]], check=True
    )
    subprocess.run([programs / "pg_restore", "--no-owner", "-1", "-d", url, backup], check=True)
    restored = Site(tmp_path, **production | SETTINGS | {"DATABASE_URL": url})
    # The rows are counted first, because a running site records its uptime.
    tables = [name for (name,) in old.query(OUR_TABLES)]
    assert len(tables) > 30
    counts = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in tables)
    assert restored.query(counts) == old.query(counts)
    with restored:
        check_it_is_whole(restored, DUMPS[-1])
