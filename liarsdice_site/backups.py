"""Embedded mode's backups. A plain copy of a running SQLite database can miss its latest moves."""

import sqlite3
from contextlib import closing
from pathlib import Path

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
            # Private, because it holds everyone's live dice.
            target.touch(mode=0o600)
            with closing(sqlite3.connect(target)) as writing:
                reading.backup(writing)
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None
