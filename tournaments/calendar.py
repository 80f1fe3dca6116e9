"""A public tournament as a calendar file."""

from datetime import UTC, timedelta

from django.utils.translation import gettext as _
from icalendar import STATUS, Alarm, Calendar, Event

from . import timing
from .models import Stage, Tournament
from .rendering import wording


def as_ics(tournament: Tournament, link: str) -> bytes:
    assert tournament.starts_at
    start = tournament.starts_at.astimezone(UTC)
    reminder = _("Join, and have the page open when it starts.")
    event = Event.new(
        uid=link,
        url=link,
        location=link,
        summary=str(tournament),
        description=f"{wording.terms(tournament)} {reminder}",
        start=start,
        end=start + timedelta(minutes=timing.minutes(tournament)),
        sequence=tournament.version,
        status=STATUS.CANCELLED if tournament.stage == Stage.CANCELLED else STATUS.CONFIRMED,
    )
    alarm = Alarm()
    alarm.update({"action": "DISPLAY", "description": reminder})
    alarm.add("trigger", -timing.REMINDER)
    event.add_component(alarm)
    calendar = Calendar({"version": "2.0", "prodid": "-//Liar's Dice//Tournaments//EN"})
    calendar.add_component(event)
    return bytes(calendar.to_ical())
