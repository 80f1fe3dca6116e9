"""Waiting for Quick Play on another page. Answering is just entering Quick Play again."""

from enum import StrEnum

from django.utils import timezone

from accounts.models import User
from games.models import Standby
from games.queries import standby


class News(StrEnum):
    WAITING = "waiting"
    ASKED = "asked"
    OVER = "over"


def begin(user: User) -> None:
    now = timezone.now()
    Standby.objects.update_or_create(user=user, defaults={"since": now, "seen_at": now})


def end(user: User) -> None:
    Standby.objects.filter(user=user).delete()


def check_in(user: User | None) -> News:
    """Note that the user has a page open, and return what it should tell them."""
    mine = standby.kept().filter(user=user)
    if (place := mine.select_related("user").first()) is None:
        return News.OVER
    mine.update(seen_at=timezone.now())
    return News.ASKED if standby.has_company(place) else News.WAITING


def merge(guest: User, user: User) -> None:
    if place := Standby.objects.filter(user=guest).values("since", "seen_at").first():
        Standby.objects.update_or_create(user=user, defaults=place)
