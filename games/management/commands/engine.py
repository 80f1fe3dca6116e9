from typing import Any

from django.core.management.base import BaseCommand

from games import engine


class Command(BaseCommand):
    help = "Answers each JSON position on standard input with a bot's move and the legal bids."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        engine.run()
