"""Admin pages for rooms, matches, rounds and moves. None of them shows or links to hidden dice."""

from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import typed
from accounts.models import User
from games.models import Match, Move, Player, Room, Round, namesakes
from games.rendering.text import words
from games.rules import OPTIONS, Bid
from moderation.actions import tables

from .base import ReadOnlyAdmin, ReadOnlyMixin, anchor, list_link, names_of
from .confirming import confirmed


class StateFilter(admin.SimpleListFilter):
    title, parameter_name = _("state"), "state"

    def lookups(self, *args: Any) -> list[tuple[str, Any]]:
        return [
            ("live", _("Live online")),
            ("over", _("Over")),
            ("abandoned", _("Abandoned")),
            ("aborted", _("Stopped by a moderator")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        states = {
            "live": Q(finished_at=None, turn_seconds__isnull=False),
            "over": Q(finished_at__isnull=False),
            "abandoned": Q(abandoned=True, aborted=False),
            "aborted": Q(aborted=True),
        }
        return queryset.filter(states.get(self.value() or "", Q()))


class RivalFilter(admin.SimpleListFilter):
    """Filters matches by a second player. The farming page's links use it."""

    title, parameter_name = _("against"), "rival"

    def lookups(self, *args: Any) -> list[tuple[str, Any]]:
        return [(str(user.pk), user.name) for user in User.objects.filter(pk=self._rival)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(players__user=self._rival)

    @property
    def _rival(self) -> int:
        return typed.key(self.value() or "")


@admin.register(Room)
class RoomAdmin(ReadOnlyAdmin):
    list_display = ["code", "kind", "seated", "closed", "changed_at"]
    list_filter = ["kind", "embedded", "closed", "changed_at"]
    search_fields = ["code", *names_of("seats__user__")]
    fields = [
        "code",
        "kind",
        "scenario",
        "seated",
        "games",
        "locked",
        "closed",
        "created_at",
        "changed_at",
    ]
    actions = [
        confirmed(
            tables.close, _("Close the room"), _("Any game stops, and everyone loses their seat.")
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).prefetch_related("seats__user")

    def applies(self, request: HttpRequest, action: str, row: Room) -> bool:
        return bool(row.gathering or row.screen_host_id) or any(
            seat.user_id for seat in row.seats.all()
        )

    @admin.display(description=_("seated"))
    def seated(self, room: Room) -> str:
        return ", ".join(namesakes.tell_apart(seats=room.seats.all()).seats.values())

    @admin.display(description=_("matches"))
    def games(self, room: Room) -> str:
        return list_link(Match, _("This room’s matches"), room=room.pk)


class PlayerInline(ReadOnlyMixin, admin.TabularInline[Any, Any]):
    model = Player
    fields = readonly_fields = ("seat", "shown_as", "user", "bot", "place", "accuracy", "departure")

    @admin.display(description=_("name"))
    def shown_as(self, player: Player) -> str:
        return player.match.line_up[player]

    @admin.display(description=_("early exit"))
    def departure(self, player: Player) -> StrOrPromise:
        if player.removed:
            return _("Removed")
        return _("Left") if player.left else "-"


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "line_up", "kind", "state", "started_at", "finished_at", "watch"]
    list_filter = [StateFilter, RivalFilter, "room__kind", "preset", "started_at"]
    list_select_related = ["room"]
    search_fields = ["=code", "=room__code", "players__name", *names_of("players__user__")]
    fields = [
        *("room", "watch", "history", *OPTIONS, "rules_version"),
        *("started_at", "finished_at", "state"),
    ]
    inlines = [PlayerInline]
    actions = [
        confirmed(tables.abort, _("Abort the match"), _("It ends with no winner and no pay."))
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("players")

    def applies(self, request: HttpRequest, action: str, row: Match) -> bool:
        return row.finished_at is None

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return lookup == "players__user" or super().lookup_allowed(lookup, value, request)

    @admin.display(description=_("players"))
    def line_up(self, match: Match) -> str:
        return ", ".join(match.line_up.values())

    @admin.display(description=_("kind"))
    def kind(self, match: Match) -> str:
        return match.room.get_kind_display()

    @admin.display(description=_("state"))
    def state(self, match: Match) -> StrOrPromise:
        if match.aborted:
            return _("Stopped by a moderator")
        if match.abandoned:
            return _("Abandoned")
        return _("Over") if match.finished_at else _("In play")

    @admin.display(description=_("watch"))
    def watch(self, match: Match) -> str:
        if match.finished_at:
            return anchor(match.get_absolute_url(), _("Replay"))
        room = match.room
        return (
            anchor(room.get_absolute_url(), _("Live"))
            if room.watchable and room.traits.online
            else "-"
        )

    @admin.display(description=_("history"))
    def history(self, match: Match) -> str:
        return list_link(Round, _("Its rounds"), match=match.pk)


@admin.register(Round)
class RoundAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "opener", "loser", "bids"]
    list_filter = ["match__preset", "match__started_at"]
    search_fields = ["=match__id", "=match__code", "match__players__name"]
    fields = ["match", "number", "opener", "loser", "bids"]

    @admin.display(description=_("bids"))
    def bids(self, round: Round) -> str:
        return list_link(Move, _("Its bids and calls"), round=round.pk)


@admin.register(Move)
class MoveAdmin(ReadOnlyAdmin):
    list_display = fields = ("made_at", "round", "player", "move", "auto")
    list_filter = ["kind", "auto", "made_at"]
    list_select_related = ["round"]
    search_fields = ["=round__match__id", "=round__match__code", "player_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        makers = Player.objects.filter(match=OuterRef("round__match"), seat=OuterRef("seat"))
        moves: QuerySet[Move] = super().get_queryset(request)
        moves = moves.prefetch_related("round__match__players")
        return moves.annotate(player_name=Subquery(makers.values("name")))

    @admin.display(description=_("player"))
    def player(self, move: Move) -> str:
        return namesakes.tell_apart(move.round.match.players.all()).players[move.seat]

    @admin.display(description=_("move"))
    def move(self, move: Move) -> StrOrPromise:
        if move.quantity and move.face:
            return words.bid(Bid(move.quantity, move.face))
        if move.kind == Move.Kind.LEAVE and move.round.match.players.all()[move.seat].removed:
            return _("Removed")
        return move.get_kind_display()
