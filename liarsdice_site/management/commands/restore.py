from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from liarsdice_site import backups, embedded


class Command(BaseCommand):
    requires_system_checks = []
    help = "Makes a backup embedded mode's database. The server must be stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="set the present database aside")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        database = backups.database()
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        with embedded.sole_use():
            if database.exists() and not replace:
                raise CommandError(f"{database} already exists. Add --replace to replace it.")
            if file.resolve() == database:
                raise CommandError("That is the present database, and not a backup of it.")
            if kept := backups.restore(file):
                self.stdout.write(f"The database that it replaced is now {kept}")
