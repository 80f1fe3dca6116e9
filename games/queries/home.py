from dataclasses import dataclass

from accounts.models import User
from games.bots import Level
from games.models import Match, Room
from games.rules import Preset

RESUMABLE = 3


@dataclass(frozen=True)
class SetUp:
    """A singleplayer game's choices."""

    bots: tuple[Level, ...] = (Level.MEDIUM, Level.MEDIUM)
    preset: Preset = Preset.CLASSIC
    fast: bool = False
    coach: bool = False


def last_set_up(user: User | None) -> SetUp:
    rooms = Room.objects.filter(kind=Room.Kind.SOLO).order_by("pk")
    room = rooms.filter(matches__players__user=user).last() if user else None
    if room is None:
        return SetUp()
    bots = room.seats.exclude(bot="").values_list("bot", flat=True)
    return SetUp(tuple(map(Level, bots)), Preset(room.preset), room.fast, room.coach)


def unfinished_matches(user: User | None) -> list[Match]:
    """The newest live matches in rooms where this user has a seat."""
    if user is None:
        return []
    matches = Match.objects.filter(finished_at=None, room__seats__user=user).order_by("-pk")
    return list(matches.select_related("room").prefetch_related("players")[:RESUMABLE])


def is_new_to_the_game(user: User | None) -> bool:
    return user is None or not user.played.filter(match__finished_at__isnull=False).exists()
