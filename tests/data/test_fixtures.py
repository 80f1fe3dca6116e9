"""Each fixture that `make fixture` made opens whole, also after moving to PostgreSQL."""

import json

import pytest

from tests.support.sites import Site
from tests.support.visitor import PASSWORD, whose_turn

from .fixtures import FOLDER, SETTINGS, load, seen_by
from .moving import moved_and_restored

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
    with moved_and_restored(tmp_path, production | SETTINGS, postgresql_port) as site:
        check_it_is_whole(site, DUMPS[-1])
