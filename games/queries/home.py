from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.bots import Level
from games.models import Match, Room
from games.rules import Rules

RESUMABLE = 3
AN_EVENING = timedelta(hours=12)


@dataclass(frozen=True)
class SetUp:
    """The options chosen for a singleplayer game."""

    bots: tuple[Level, ...] = (Level.MEDIUM, Level.MEDIUM)
    rules: Rules = Rules()  # noqa: RUF009 - it is immutable
    fast: bool = False
    coach: bool = False


def last_set_up(user: User | None) -> SetUp:
    rooms = Room.objects.filter(kind=Room.Kind.SOLO).order_by("pk")
    room = rooms.filter(matches__players__user=user).last() if user else None
    return set_up_of(room) if room else SetUp()


def set_up_of(room: Room) -> SetUp:
    bots = room.seats.exclude(bot="").values_list("bot", flat=True)
    return SetUp(tuple(map(Level, bots)), room.rules, room.fast, room.coach)


def rooms_to_go_back_to(user: User | None) -> list[Room]:
    """The rooms where this user has a seat: games in progress first, then recent private rooms."""
    if user is None:
        return []
    live = Exists(Match.objects.filter(room=OuterRef("pk"), finished_at=None))
    tonight = Q(kind=Room.Kind.PRIVATE, changed_at__gt=timezone.now() - AN_EVENING)
    rooms = Room.objects.annotate(live=live).filter(Q(live=True) | tonight, seats__user=user)
    return list(rooms.order_by("-live", "-changed_at").prefetch_related("seats__user")[:RESUMABLE])


def public_matches() -> QuerySet[Match]:
    """The public matches in progress, starting with the most watched."""
    matches = Match.objects.filter(finished_at=None, room__kind=Room.Kind.QUICK)
    return matches.select_related("room").order_by("-room__watchers", "-pk")


def is_new_to_the_game(user: User | None) -> bool:
    ended = Q(match__finished_at__isnull=False) | Q(match__deserted=True)
    return user is None or not user.played.filter(ended).exists()
