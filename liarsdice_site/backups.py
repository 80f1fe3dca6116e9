"""Backs up and restores embedded mode's database.

A plain file copy of a running SQLite database can miss its latest moves.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone


def database() -> Path:
    if not settings.EMBEDDED:
        raise CommandError("This is for embedded mode. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(str(settings.DATABASES["default"]["NAME"]))


def back_up(target: Path) -> None:
    source = database()
    with _temporary_file(source, target) as draft:
        with (
            closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as reading,
            closing(sqlite3.connect(draft)) as writing,
        ):
            reading.backup(writing)
        _verify_and_merge_wal(draft, source)
        draft.replace(target)


def restore(source: Path) -> Path | None:
    """Restore a backup. Returns the new path of the database that it replaced, or None."""
    target = database()
    with _temporary_file(source, target) as draft:
        # Copy it first: SQLite writes beside a database to open it, and that folder may be
        # read-only.
        shutil.copyfile(source, draft)
        if _wal_path(source).exists():
            shutil.copyfile(_wal_path(source), _wal_path(draft))
        _verify_and_merge_wal(draft, source)
        kept = _move_aside(target)
        draft.replace(target)
    return kept


@contextmanager
def _temporary_file(source: Path, target: Path) -> Iterator[Path]:
    """Yield an empty temporary file near the target, which can then replace it atomically."""
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            # The file is private, because it holds everyone's hidden dice.
            draft.touch(mode=0o600)
            yield draft
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None


def _verify_and_merge_wal(draft: Path, source: Path) -> None:
    """Check that the file is an intact database of this game, and merge its write-ahead log."""
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("SELECT 1 FROM games_match LIMIT 1").fetchall()
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise CommandError(f"{source} is damaged.")
        copy.execute("PRAGMA journal_mode=DELETE")


def _move_aside(present: Path) -> Path | None:
    """Rename the current database and its write-ahead log. Returns the new path, or None.

    It is moved and not backed up, because it may be too damaged to open.
    """
    kept = present.with_stem(f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}")
    Path(f"{present}-shm").unlink(missing_ok=True)
    if _wal_path(present).exists():
        _wal_path(present).rename(_wal_path(kept))
    if not present.exists():
        return None
    present.chmod(0o600)
    return present.rename(kept)


def _wal_path(path: Path) -> Path:
    return Path(f"{path}-wal")
