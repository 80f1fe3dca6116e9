"""Makes a release's data fixture, and opens one again. `make fixture ARGS=format-3` runs this.

A fixture is three files: a dump of an embedded site, its export, and notes of what its people held
and saw.
"""

import argparse
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.processes import wait_until
from tests.support.sites import Site

from .evening import spend_an_evening

FOLDER = Path(__file__).parent
SETTINGS = {"SECRET_KEY": "This key only signs the cookies in the data fixtures of the tests."}
TIME = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]+Z|(?<="last_seen": ")[\d-]+')
OUR_TABLES = (
    "SELECT name FROM sqlite_master WHERE type = 'table' "
    "AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'django_*' AND name NOT GLOB 'auth_*'"
)
BUSY = "SELECT 1 FROM games_match WHERE awaiting_payment OR finished_at AND NOT graded"


def make(dump, folder):
    with Site(folder, LIARSDICE_PACE=0, LIARSDICE_TURN_SECONDS=300, **SETTINGS) as site:
        people = spend_an_evening(site)
        wait_until(lambda: not site.query(BUSY))
        notes = {
            name: {"cookies": dict(person.http.cookies), "room": person.room} | seen_by(person)
            for name, person in people.items()
        }
        empty = [
            name for (name,) in site.query(OUR_TABLES) if not site.query(f"SELECT 1 FROM {name}")
        ]
        print("These tables have no rows:", *empty, sep="\n  ")
        dump.with_suffix(".jsonl").write_text(site.manage("export_matches"))
        dump.with_suffix(".json").write_text(json.dumps(notes, ensure_ascii=False) + "\n")
    with closing(sqlite3.connect(folder / "data/liarsdice.sqlite3")) as database:
        dump.write_text("".join(f"{line}\n" for line in database.iterdump()))


def seen_by(person):
    """Their data download without its times, which `load` moves, and their table as it stands."""
    download = person.http.get("/accounts/download/").raise_for_status().text
    table = person.room and person.look()
    return {
        "download": json.loads(TIME.sub("", download)),
        "table": table and {"turn": table.turn, "hand": table.hand},
    }


def load(dump, folder):
    """Put a dump in a data folder as if it had just been made, so that nothing has expired."""
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data/liarsdice.sqlite3")) as database:
        database.executescript(dump.read_text())
        [(days,)] = database.execute("SELECT julianday() - julianday(max(made_at)) FROM games_move")
        # The ledger stays as it is, because each entry belongs to a week.
        times = database.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND c.type = 'datetime' AND t.name != 'accounts_ledgerentry'"
        )
        for table, column in times.fetchall():
            later = f"strftime('%Y-%m-%d %H:%M:%f', \"{column}\", '{days:.8f} days')"
            database.execute(f'UPDATE {table} SET "{column}" = {later}')
        database.execute("UPDATE accounts_user SET last_seen = date()")
        database.commit()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="such as format-3")
    dump = FOLDER / f"{parser.parse_args().name}.sql"
    if dump.exists():
        parser.error(f"{dump.name} exists, and a release's fixture never changes")
    with TemporaryDirectory() as folder:
        make(dump, Path(folder))


if __name__ == "__main__":
    main()
