import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from games import engine, review
from games.arena import command as arena


def main() -> None:
    """Run the `liarsdice` command. `manage.py` calls this too."""
    # These commands skip loading the settings, which would create the data folder.
    if sys.argv[1:] == ["engine"]:
        engine.run()
        return
    if sys.argv[1:2] == ["arena"]:
        arena.run(sys.argv[2:])
        return
    if sys.argv[1:2] == ["review"]:
        review.run(sys.argv[2:])
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "liarsdice_site.settings")
    try:
        # Load the settings now. Django would report a bad one as a traceback or an unknown command.
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(f"liarsdice: {error}")
    try:
        execute_from_command_line(sys.argv)
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        where = "in LIARSDICE_DATA_DIR" if settings.EMBEDDED else "at DATABASE_URL"
        sys.exit(f"liarsdice: Cannot use the database {where}: {error}")
