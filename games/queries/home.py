from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from accounts.models import User
from games.bots import Level
from games.models import Match, Room, Round, Seat
from games.rules import Rules

AN_EVENING = timedelta(hours=12)


@dataclass(frozen=True)
class SetUp:
    """The options chosen for a singleplayer game."""

    bots: tuple[Level, ...] = (Level.MEDIUM, Level.MEDIUM)
    rules: Rules = Rules()  # noqa: RUF009 - it is immutable
    fast: bool = False
    coach: bool = False
    scenario: str = ""


def last_set_up(user: User | None) -> SetUp:
    # A room that a moderator has closed has no seats left to read the bots from.
    seated = Exists(Seat.objects.filter(room=OuterRef("pk")).exclude(bot=""))
    rooms = Room.objects.filter(seated, kind=Room.Kind.SOLO, scenario="").order_by("pk")
    room = rooms.filter(matches__players__user=user).last() if user else None
    return set_up_of(room) if room else SetUp()


def set_up_of(room: Room) -> SetUp:
    bots = room.seats.exclude(bot="").values_list("bot", flat=True)
    return SetUp(tuple(map(Level, bots)), room.rules, room.fast, room.coach)


def rooms_to_go_back_to(user: User) -> QuerySet[Room]:
    """The rooms where this user sits or hosts: games in progress first, then recent private rooms.

    Each has its `round` if a game is in progress, and its `number` among them, the oldest first.
    """
    in_play = Round.objects.filter(match__room=OuterRef("pk"), match__finished_at=None)
    tonight = Q(kind=Room.Kind.PRIVATE, changed_at__gt=timezone.now() - AN_EVENING)
    others = Prefetch("seats", Seat.objects.exclude(user=user).select_related("user"), "others")
    mine = user.seats.order_by().values("room").union(user.screens.values("pk"))
    return (
        Room.objects.annotate(live=Exists(in_play))
        .filter(Q(live=True) | tonight, pk__in=mine)
        .annotate(
            round=Subquery(in_play.order_by("-number").values("number")[:1]),
            just_now=Q(changed_at__gt=timezone.now() - timedelta(minutes=1)),
            can_wait=Q(kind=Room.Kind.SOLO),
            number=Window(RowNumber(), partition_by="live", order_by="pk"),
        )
        # An online game's clock is running, so it comes before any singleplayer game.
        .order_by("-live", "can_wait", "-changed_at", "-pk")
        .prefetch_related(others)
    )


def unfinished_solo(user: User, scenario: str = "") -> Room | None:
    """The user's latest singleplayer game that is still in progress."""
    in_play = Exists(Match.objects.filter(room=OuterRef("pk"), finished_at=None))
    rooms = Room.objects.filter(in_play, kind=Room.Kind.SOLO, scenario=scenario, seats__user=user)
    return rooms.order_by("changed_at").last()


def public_matches() -> QuerySet[Match]:
    """The public matches in progress, starting with the most watched."""
    matches = Match.objects.filter(finished_at=None, room__kind=Room.Kind.QUICK)
    return matches.select_related("room").order_by("-room__watchers", "-pk")


def is_new_to_the_game(user: User | None) -> bool:
    ended = Q(match__finished_at__isnull=False) | Q(match__deserted=True)
    return user is None or not user.played.filter(ended).exists()
