from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from liarsdice_site.migrating import migrate


class Command(createsuperuser.Command):
    """Django's command, but it migrates first, so that it works before the server has run."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        super().handle(*args, **options)
