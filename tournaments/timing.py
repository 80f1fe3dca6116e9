"""How long a tournament's parts take."""

from datetime import timedelta

from django.conf import settings

from games import timing
from games.rendering.text import length
from games.rules import MAX_SEATS, Rules

from . import dealing
from .models import Tournament

# Someone is dealt in if a page of theirs was open this recently, so a locked phone has some grace.
PRESENT_FOR = timedelta(minutes=2)
# An open page is noted again only after this long, which saves most of the writes.
SEEN_AGAIN_AFTER = timedelta(seconds=15)

# This applies when LIARSDICE_PACE is 1.
BREAK_SECONDS = 30
LONGEST_PAUSE = timedelta(minutes=15)
# A round that is due waits this long for a second person, and then the tournament ends.
LONGEST_WAIT = timedelta(minutes=10)
# It looks again this often meanwhile.
RETRY = timedelta(seconds=3)
UNSTARTED_LASTS = timedelta(days=7)
# A round's time limit is twice its estimate, and this.
SPARE_TIME = timedelta(minutes=5)
# A public tournament's players are reminded of it from this long before it starts.
REMINDER = timedelta(minutes=15)


def between_rounds() -> timedelta:
    return timedelta(seconds=BREAK_SECONDS * settings.LIARSDICE_PACE)


def last_reveal() -> timedelta:
    """A table's result counts only after this, so that no page is ahead of its players' phones."""
    return timedelta(seconds=timing.REVEAL * settings.LIARSDICE_PACE)


def time_limit(rules: Rules, seats: int) -> timedelta:
    return 2 * timedelta(minutes=length.minutes(rules, seats, 0)) + SPARE_TIME


def minutes(tournament: Tournament, people: int = 2 * MAX_SEATS) -> int:
    """Estimate a whole tournament. Each round lasts as long as a game at its largest table."""
    tables = [max(dealing.table_sizes(people))] * tournament.rounds
    if tournament.final:
        tables.append(dealing.final_size(people))
    playing = sum(length.minutes(tournament.rules, seats, 0) for seats in tables)
    return round(playing + (len(tables) - 1) * BREAK_SECONDS / 60)
