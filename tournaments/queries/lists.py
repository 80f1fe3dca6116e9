"""The tournaments that other pages list, and a user's part in them."""

from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from accounts.models import User
from tournaments.models import NOT_OVER, Entry, Heat, Seating, Stage, Tournament


def coming_up() -> QuerySet[Tournament]:
    """The public tournaments that are yet to start or are under way, the earliest first."""
    public = Tournament.objects.filter(stage__in=NOT_OVER, starts_at__isnull=False)
    return public.order_by("starts_at", "pk")


def latest_public() -> QuerySet[Tournament]:
    finished = Tournament.objects.filter(stage=Stage.FINISHED, starts_at__isnull=False)
    return finished.order_by("-starts_at")


def of_user(user: User) -> QuerySet[Tournament]:
    """Those that the user organises or has joined, newest first, each with their `place`."""
    entries = user.tournament_entries.exclude(status=Entry.Status.REMOVED)
    mine = entries.values("tournament").union(_run_by(user).values("pk"))
    place = Subquery(entries.filter(tournament=OuterRef("pk")).values("place"))
    return (
        Tournament.objects.filter(pk__in=mine)
        .exclude(stage=Stage.CANCELLED, round=0)
        .annotate(place=place)
        .order_by(F("finished_at").desc(nulls_first=True), "-pk")
    )


def trophies_of(user: User) -> QuerySet[Entry]:
    """The user's entries that won a trophy, newest first, each with its number of `players`."""
    placed = Q(tournament__entries__place__isnull=False)
    return (
        user.tournament_entries.filter(trophy=True)
        .select_related("tournament")
        .annotate(players=Count("tournament__entries", filter=placed))
        .order_by("-tournament__finished_at")
    )


def open_entries(user: User | None) -> QuerySet[Entry]:
    """The user's entries in tournaments that are not over. Any where they have dice is first."""
    playing = Seating.objects.filter(
        entry=OuterRef("pk"), player__room_seat__isnull=False, player__place=None
    )
    return (
        Entry.objects.active()
        .filter(user=user, tournament__stage__in=NOT_OVER)
        .select_related("tournament")
        .annotate(has_dice=Exists(playing))
        .order_by("-has_dice", "-tournament__round", "tournament__due_at")
    )


def heat_in_room(code: str) -> Heat | None:
    return Heat.objects.filter(match__room__code=code).select_related("tournament").first()


def read_versions(codes: list[str]) -> dict[str, int]:
    return dict(Tournament.objects.filter(code__in=codes).values_list("code", "version"))


def for_download(user: User) -> dict[str, list[Any]]:
    results = Seating.objects.filter(entry__user=user).order_by("pk")
    entries = user.tournament_entries.order_by("pk")
    return {
        "organised": list(_run_by(user).order_by("pk").values("code", "name", "created_at")),
        "joined": list(
            entries.values(
                *("status", "joined_at", "seen_at", "place", "trophy"),
                code=F("tournament__code"),
                name=F("tournament__name"),
            )
        ),
        "results": list(results.values("round", "points", code=F("entry__tournament__code"))),
    }


def _run_by(user: User) -> QuerySet[Tournament]:
    return Tournament.objects.filter(Q(organiser=user) | Q(creator=user))
