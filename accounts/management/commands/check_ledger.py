from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts import ledger


class Command(BaseCommand):
    help = "Checks that every balance, and every week's XP, equals its ledger entries."

    def handle(self, *args: Any, **options: Any) -> None:
        if found := list(ledger.discrepancies()):
            raise CommandError("\n".join(found))
        self.stdout.write("Every balance equals its ledger.")
