from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from accounts.models import Sanction
from games.errors import Refused
from moderation import reports
from moderation.actions import tables
from moderation.models import Report
from moderation.orders import Order

from . import on_players
from .base import ReadOnlyAdmin, anchor, link, list_link, names_of
from .confirming import confirmed


class StatusFilter(admin.SimpleListFilter):
    """Filters reports by status. Unlike Django's own filter, it defaults to the open ones."""

    title, parameter_name = _("status"), "status"

    def lookups(self, *args: Any) -> list[tuple[str, Any]]:
        return [*Report.Status.choices, ("all", _("All"))]

    def value(self) -> str:
        return super().value() or Report.Status.OPEN

    def choices(self, changelist: Any) -> Iterator[Any]:
        _any, *others = super().choices(changelist)
        return iter(others)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset if self.value() == "all" else queryset.filter(status=self.value())


def on_the_reported(perform: Callable[..., None]) -> Callable[..., None]:
    """Adapt an action on a player so that it takes a report, and closes that report.

    If several reports of one player are selected, the player is sanctioned only once.
    """

    @wraps(perform)
    def wrapper(order: Order, report: Report, **fields: Any) -> None:
        if report.player is None:
            raise Refused(_("That player no longer has an account."))
        if perform is tables.remove_from_match:
            fields["only"] = Q(pk=report.match_id)
        if not order.was_carried_out_on(report.player):
            perform(order, report.player, **fields)
        reports.note_acted_on(report)

    return wrapper


def _name_in_match(report: Report, user_id: int | None) -> str:
    people = reports.in_replay(report.match, report.round).people if report.match else []
    return next((name for key, name in people if key == user_id), "-")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    change_form_template = "admin/report.html"
    list_display = ["__str__", "gist", "earlier_sanctions", "replay", "reporter", "created_at"]
    list_filter = [StatusFilter, "reason"]
    list_select_related = ["reporter", "match"]
    ordering = ["pk"]
    search_fields = ["name", "details", *names_of("player__")]
    fields = [
        "name",
        "now",
        "reason",
        "details",
        "reporter",
        "match",
        "player_in_match",
        "reporter_in_match",
        "round",
        "created_at",
        "status",
    ]
    actions = [
        *(confirmed(on_the_reported(each[0]), *each[1:]) for each in on_players.ACTIONS),
        confirmed(reports.dismiss, _("Dismiss"), _("The report is closed, and nobody is told.")),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        theirs = Sanction.objects.filter(user=OuterRef("player")).order_by().values("user")
        count = Subquery(theirs.annotate(count=Count("pk")).values("count"))
        return Report.objects.shown_to(request.user).annotate(sanctions=count).order_by("pk")

    def applies(self, request: HttpRequest, action: str, row: Report) -> bool:
        if action == "dismiss":
            return row.status == Report.Status.OPEN
        over = row.match is None or row.match.finished_at is not None
        if row.player is None or (action == "remove_from_match" and over):
            return False
        return self.may_act_on(request, row.player)

    @admin.display(description=_("details"))
    def gist(self, report: Report) -> str:
        return Truncator(report.details).chars(80)

    @admin.display(description=_("player now"))
    def now(self, report: Report) -> str:
        if report.player is None:
            return "-"
        reports = _("All reports of them (%d)") % report.player.reports.count()
        others = list_link(Report, reports, player=report.player_id, status="all")
        return format_html("{} · {}", link(report.player), others)

    @admin.display(description=_("player’s name in the match"))
    def player_in_match(self, report: Report) -> str:
        return _name_in_match(report, report.player_id)

    @admin.display(description=_("reporter’s name in the match"))
    def reporter_in_match(self, report: Report) -> str:
        return _name_in_match(report, report.reporter_id)

    @admin.display(description=_("sanctions"))
    def earlier_sanctions(self, report: Any) -> int:
        return int(report.sanctions or 0)

    @admin.display(description=_("replay"))
    def replay(self, report: Report) -> Any:
        if report.match is None:
            return "-"
        if report.match.finished_at is None:
            return _("Still in play")
        return anchor(f"{report.match.get_absolute_url()}?round={report.round or 1}", _("Replay"))
