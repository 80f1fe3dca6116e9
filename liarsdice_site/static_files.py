"""Collects hashed, compressed static files in production mode, with no manual step."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # We rewrite JavaScript imports with our own pattern, because Django's also match a comment in
    # one of htmx's extensions.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r'(?P<matched>"(?P<url>\.\.?/[\w/-]+\.js)";)', '"%(url)s";'),)),
    )


def collect() -> None:
    """Run collectstatic if the files have changed.

    Old files stay, for pages that are already open.
    """
    stamp, current = settings.DATA_DIR / "static.stamp", _fingerprint()
    with FileLock(stamp.with_suffix(".lock")):
        collected = Path(settings.STATIC_ROOT, "staticfiles.json").exists() and stamp.exists()
        if not collected or stamp.read_text() != current:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(current)


def _fingerprint() -> str:
    found = (storage.path(name) for each in get_finders() for name, storage in each.list(None))
    digest = sha256()
    for path in sorted(found):
        digest.update(path.encode() + Path(path).read_bytes())
    return digest.hexdigest()
