"""Moves an embedded site to PostgreSQL as the docs say, then backs it up and restores it there."""

import subprocess
from pathlib import Path

from tests.support.services import INITDB, new_database
from tests.support.sites import Site

from .fixtures import OUR_TABLES


def moved_and_restored(folder, settings, postgresql_port):
    """Returns the restored site, which is not yet running. The embedded one is in `folder`."""
    old, moved = Site(folder), Site(folder, **settings)
    old.manage("migrate")
    left_out = "-e", "contenttypes", "-e", "auth.permission"
    old.manage("dumpdata", "--natural-foreign", *left_out, "-o", "site.json")
    moved.manage("migrate")
    moved.manage("loaddata", "site.json")

    programs, url = Path(INITDB).resolve().parent, new_database(postgresql_port)
    backup = folder / "backup.dump"
    subprocess.run(
        [programs / "pg_dump", "-Fc", "-f", backup, settings["DATABASE_URL"]], check=True
    )
    subprocess.run([programs / "pg_restore", "--no-owner", "-1", "-d", url, backup], check=True)
    restored = Site(folder, **settings | {"DATABASE_URL": url})
    # The rows are counted now, because a running site records its uptime.
    tables = [name for (name,) in old.query(OUR_TABLES)]
    assert len(tables) > 30
    counts = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in tables)
    assert restored.query(counts) == old.query(counts)
    return restored
