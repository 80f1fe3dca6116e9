"""Writes dates and times with their zone. static/js/times.js moves them into the visitor's own.

The server's text is the same for every visitor, so it needs no cookie and can be cached.
"""

import re
from datetime import UTC, datetime

from django.utils.dates import MONTHS_3
from django.utils.formats import date_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.timezone import localtime

DAY = "j M Y"
MOMENT = "j M Y, H:i T"
_IN_WORDS = re.compile(r"(\d{1,2}) (\S+) (\d{4}), (\d\d):(\d\d) UTC")


def in_words(time: datetime) -> str:
    """A moment as plain text, for mail and for text that is stored."""
    return date_format(time.astimezone(UTC), MOMENT)


def element(time: datetime, format: str = DAY) -> SafeString:
    """A <time> element. Its format is Django's, but the script knows only l, j, M, Y, H, i, T."""
    text = date_format(localtime(time), format if "T" in format else f"{format} T")
    return format_html(
        '<time datetime="{}" data-format="{}">{}</time>',
        time.isoformat(timespec="seconds"),
        format,
        text,
    )


def with_elements(text: str) -> SafeString:
    """Escape text, and make a <time> element of each moment that `in_words` wrote in it."""
    return mark_safe(_IN_WORDS.sub(_as_element, escape(text)))


def _as_element(found: re.Match[str]) -> str:
    day, month, year, hour, minute = found.groups()
    months = {name.title(): number for number, name in MONTHS_3.items()}
    try:
        time = datetime(int(year), months[month], int(day), int(hour), int(minute), tzinfo=UTC)
    except (KeyError, ValueError):
        # It was written while the site spoke another language, or is no real date.
        return found[0]
    return element(time, MOMENT)
