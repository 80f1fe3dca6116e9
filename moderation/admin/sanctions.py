from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import times
from accounts.models import Sanction
from moderation.actions import sanctions
from moderation.models import AuditEntry, Report

from .base import ReadOnlyAdmin, names_of
from .confirming import confirmed


class InForceFilter(admin.SimpleListFilter):
    title, parameter_name = _("state"), "state"

    def lookups(self, *args: Any) -> list[tuple[str, Any]]:
        return [("in-force", _("In force"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.in_force() if self.value() else queryset


@admin.register(Sanction)
class SanctionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "reason", "created_at", "until", "in_force"]
    list_filter = [InForceFilter, "kind"]
    list_select_related = ["user"]
    search_fields = [*names_of("user__"), "reason"]
    actions = [confirmed(sanctions.lift, _("Lift"), _("It ends now, and stays on the record."))]

    def applies(self, request: HttpRequest, action: str, row: Sanction) -> bool:
        return row.in_force and self.may_act_on(request, row.user)

    @admin.display(description=_("in force"), boolean=True)
    def in_force(self, sanction: Sanction) -> bool:
        return sanction.in_force


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin):
    list_display = fields = (
        "created_at",
        "moderator_name",
        "action",
        "subject",
        "particulars",
        "reason",
    )
    list_filter = ["action", "created_at"]
    search_fields = ["moderator_name", "subject", "reason"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        entries: QuerySet[AuditEntry] = super().get_queryset(request)
        return entries.exclude(report__in=Report.objects.hidden_from(request.user))

    @admin.display(description=_("detail"), ordering="detail")
    def particulars(self, entry: AuditEntry) -> str:
        return times.with_elements(entry.detail)
