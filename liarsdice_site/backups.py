"""Embedded mode's backups. A plain copy of a running SQLite database can miss its latest moves."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError


def database() -> Path:
    if not settings.EMBEDDED:
        raise CommandError("This is for embedded mode. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(str(settings.DATABASES["default"]["NAME"]))


def copy(source: Path, target: Path) -> None:
    """All of it or none of it, and only if `source` is a sound database of this game."""
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as reading:
            reading.execute("SELECT 1 FROM games_match LIMIT 1")
            if reading.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise CommandError(f"{source} is damaged.")
            _write(reading, target)
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None


def _write(reading: sqlite3.Connection, target: Path) -> None:
    """Written aside and then moved, because what is at `target` may be too damaged to open."""
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        # Private, because it holds everyone's live dice.
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as writing:
            reading.backup(writing)
        # SQLite would apply the old database's log to the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        draft.replace(target)
