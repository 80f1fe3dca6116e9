import json
import os
import sys
from typing import Any

from django.core.management.base import BaseCommand

from games.queries.replays import every_won_match
from games.replays.record import record_of


class Command(BaseCommand):
    help = "Prints each finished match's record, one a line."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            for replay in every_won_match():
                self.stdout.write(json.dumps(record_of(replay)))
            self.stdout.flush()
        except BrokenPipeError:
            # The reader closed the pipe, as `head` does. Redirect stdout, or Python's flush at exit
            # would fail too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
