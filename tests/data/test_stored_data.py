"""The first release's data opens whole, and so does a backup.

`format-1.sql` is a dump of an embedded site, and `format-1.jsonl` is its export. Never change them.
"""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.processes import wait_until
from tests.support.sites import PROGRAMS, Site
from tests.support.visitor import PASSWORD, whose_turn

from .moving import moved_and_restored

FIRST = Path(__file__).with_name("format-1.sql")


def first_site(folder, more_rows=""):
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data/liarsdice.sqlite3")) as database:
        database.executescript(FIRST.read_text() + more_rows)
    return Site(folder)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def check_it_is_whole(site):
    expected = records(FIRST.with_suffix(".jsonl").read_text())
    assert records(site.manage("export_matches")) == expected
    ana = site.visitor()
    ana.post("/accounts/login/", login="Ana", password=PASSWORD)
    assert ana.get("/accounts/profile/").words(".totals") == "115 XP 37 Gems"
    for record in expected:
        winner = next(player["name"] for player in record["players"] if player["place"] == 1)
        last = site.visitor().get(f"/replays/{record['id']}/").select("#transcript a")[-1]
        assert f"{winner} wins." in last.text
    # Her singleplayer game was left in the middle of a round.
    ana.room = ana.get("/").select_one(".resume")["href"]
    assert ana.raise_gently().select(".bids li")


def test_the_first_releases_data_is_migrated_and_replays(tmp_path):
    with first_site(tmp_path) as site:
        check_it_is_whole(site)
        site.manage("check_ledger")
        ungraded = "SELECT 1 FROM games_match WHERE finished_at IS NOT NULL AND NOT graded"
        wait_until(lambda: not site.query(ungraded))
        assert site.query("SELECT 1 FROM games_player WHERE user_id = 1 AND accuracy > 0")
        # Everyone who is seated in a room, bots included, is linked to its latest match.
        unlinked = site.query(
            "SELECT p.room_seat_id IS NOT s.id FROM games_seat s JOIN games_player p ON p.match_id "
            "= (SELECT max(id) FROM games_match WHERE room_id = s.room_id) "
            "AND (p.user_id = s.user_id OR p.bot != '' AND p.portrait = s.bot_portrait)"
        )
        assert len(unlinked) > 2
        assert set(unlinked) == {(0,)}
        assert not site.query("SELECT 1 FROM games_player WHERE arrival IS NOT room_seat_id")


def test_it_also_moves_to_postgresql(tmp_path, production, postgresql_port):
    first_site(tmp_path)
    with moved_and_restored(tmp_path, production, postgresql_port) as site:
        check_it_is_whole(site)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_running_embedded_site_is_backed_up_and_restored(tmp_path, damaged):
    backup, junk = tmp_path / "my backup #1.sqlite3", tmp_path / "junk"
    junk.write_text("not a database")
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=300) as site:
        me = whose_turn(site.game_of(["Ana", "Ben"]))
        before = me.raise_gently()
        site.manage("backup", backup)
        me.leave()
        assert "already using" in site.manage("restore", backup, "--replace", fails=True)
        assert "already using" in site.manage("serve", "--port", site.port, fails=True)
        site.stop()
        assert "not a database" in site.manage("restore", junk, "--replace", fails=True)
        if damaged:
            (tmp_path / "data/liarsdice.sqlite3").write_bytes(b"x" * 8192)
        before_restore = (tmp_path / "data/liarsdice.sqlite3").read_bytes()
        kept = Path(site.manage("restore", backup, "--replace").split(" is now ")[1].strip())
        assert (kept.read_bytes(), kept.stat().st_mode & 0o077) == (before_restore, 0)
        if not damaged:
            with closing(sqlite3.connect(kept)) as replaced:
                assert replaced.execute("SELECT 1 FROM games_move WHERE kind = 'leave'").fetchall()
        site.start()
        assert (me.look().turn, me.look().hand) == (before.turn, before.hand)


def test_a_first_release_backup_is_restored_from_a_read_only_folder(tmp_path):
    (shelf := tmp_path / "shelf").mkdir()
    with closing(sqlite3.connect(shelf / "old.sqlite3")) as backup:
        backup.executescript(FIRST.read_text() + "PRAGMA journal_mode=WAL;")
    shelf.chmod(0o500)
    # Root can write anywhere, unless it gives that up.
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    site = Site(tmp_path)
    command = [*as_anyone, PROGRAMS / "liarsdice", "restore", shelf / "old.sqlite3"]
    subprocess.run(command, env=site.environment, cwd=tmp_path, check=True)
    assert site.query("SELECT email FROM accounts_user WHERE id = 1") == [("ana@example.com",)]


def test_an_address_that_the_first_release_left_unconfirmed_becomes_a_pending_one(tmp_path):
    addresses = """INSERT INTO account_emailaddress VALUES
        (1, 0, 1, 1, 'ana@example.com'), (2, 0, 0, 1, 'typo@example.com');"""
    site = first_site(tmp_path, addresses)
    site.manage("migrate")
    assert site.query("SELECT email FROM account_emailaddress") == [("ana@example.com",)]
    pending = site.query("SELECT user_id, email FROM accounts_pendingemail")
    assert pending == [(1, "typo@example.com")]


def test_a_dismissal_that_the_first_release_audited_is_linked_to_its_report(tmp_path):
    dismissal = """INSERT INTO moderation_auditentry VALUES (3, 'Mo', 'dismiss report',
        'Ben: Stalling (report 1)', '', 'No', 'a-key moderation.Report 1', '2026-12-25', 4);"""
    site = first_site(tmp_path, dismissal)
    site.manage("migrate")
    linked = site.query("SELECT report_id FROM moderation_auditentry ORDER BY id")
    assert linked == [(None,), (None,), (1,)]


def test_accounts_whose_names_have_become_the_same_all_keep_their_logins(tmp_path):
    stored = ["O’Neil", "O'Neil", "O\u02bcNeil", "D’Arcy", "محم\u0640د"]
    accounts = "".join(
        f"""INSERT INTO accounts_user SELECT {100 + number}, password, NULL, 0, '', 0, 1,
        date_joined, "{name}", "{name.lower()}", '', '', portrait, dice, cup, last_seen
        FROM accounts_user WHERE id = 1;"""
        for number, name in enumerate(stored)
    )
    logins = {name.upper(): name for name in stored} | {"D'Arcy": "D’Arcy"}
    with first_site(tmp_path, accounts) as site:
        for login, name in logins.items():
            person = site.visitor()
            person.post("/accounts/login/", login=login, password=PASSWORD)
            assert person.get("/accounts/profile/").words(".identity h1") == name
