from django.conf import settings
from django.core.management import call_command
from filelock import FileLock


def migrate() -> None:
    """Migrate, one process at a time. A new host often makes an admin while the server starts."""
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        call_command("migrate", verbosity=0, interactive=False)
