"""Embedded mode's backups. A plain copy of a running SQLite database can miss its latest moves."""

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
    with _drafting(source, target) as draft:
        with (
            closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as reading,
            closing(sqlite3.connect(draft)) as writing,
        ):
            reading.backup(writing)
        _check_and_seal(draft, source)
        draft.replace(target)


def restore(source: Path) -> Path | None:
    """Returns where the database that it replaced is now, if there was one."""
    target = database()
    with _drafting(source, target) as draft:
        # SQLite would need to write beside the backup to open it, and its folder may be read-only.
        shutil.copyfile(source, draft)
        if _log_of(source).exists():
            shutil.copyfile(_log_of(source), _log_of(draft))
        _check_and_seal(draft, source)
        kept = _move_aside(target)
        draft.replace(target)
    return kept


@contextmanager
def _drafting(source: Path, target: Path) -> Iterator[Path]:
    """An empty file beside the target, so that the target gets all of the copy or none."""
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            # Private, because it holds everyone's live dice.
            draft.touch(mode=0o600)
            yield draft
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot copy {source} to {target}: {error}.") from None


def _check_and_seal(draft: Path, source: Path) -> None:
    """Check that it is a sound database of this game, and make it one file with no log."""
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("SELECT 1 FROM games_match LIMIT 1").fetchall()
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise CommandError(f"{source} is damaged.")
        copy.execute("PRAGMA journal_mode=DELETE")


def _move_aside(present: Path) -> Path | None:
    """Moved and not copied, because it may be too damaged to open. Its log goes with it."""
    kept = present.with_stem(f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}")
    Path(f"{present}-shm").unlink(missing_ok=True)
    if _log_of(present).exists():
        _log_of(present).rename(_log_of(kept))
    if not present.exists():
        return None
    present.chmod(0o600)
    return present.rename(kept)


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
