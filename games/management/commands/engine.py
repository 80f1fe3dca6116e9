import json
import sys
from random import SystemRandom
from typing import Any

from django.core.management.base import BaseCommand

from games.engine import answer


class Command(BaseCommand):
    help = "Answers each JSON position on standard input with a bot's move and the legal bids."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        random = SystemRandom()
        for line in sys.stdin.buffer:
            self.stdout.write(json.dumps(answer(line, random)))
            self.stdout.flush()
