from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import CharField, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Cast, Concat
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from accounts.models import LedgerEntry
from games.rendering.text import earnings
from moderation import farming
from moderation.actions import rewards
from moderation.models import Farming

from .base import ReadOnlyAdmin, names_of
from .confirming import confirmed


@admin.register(LedgerEntry)
class LedgerEntryAdmin(ReadOnlyAdmin):
    list_display = fields = ("created_at", "user", "what", "source", "xp", "gems", "reversal")
    list_filter = ["created_at", "reason"]
    list_select_related = ["user"]
    search_fields = [*names_of("user__"), "=source"]
    actions = [
        confirmed(
            rewards.reverse,
            _("Reverse"),
            _("A new entry cancels each of these. Gems that have been spent are not taken back."),
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        source = Concat(Value(rewards.REVERSAL), Cast(OuterRef("pk"), CharField()))
        reversal = LedgerEntry.objects.filter(source=source, user=OuterRef("user"))
        entries: QuerySet[LedgerEntry] = super().get_queryset(request)
        return entries.annotate(
            reversal_xp=Subquery(reversal.values("xp")),
            reversal_gems=Subquery(reversal.values("gems")),
        )

    def applies(self, request: HttpRequest, action: str, row: Any) -> bool:
        reversible = row.reason not in rewards.IRREVERSIBLE and row.reversal_xp is None
        return reversible and self.may_act_on(request, row.user)

    @admin.display(description=_("reversal"))
    def reversal(self, entry: Any) -> str:
        if entry.reversal_xp is None:
            return self.get_empty_value_display()
        return rewards.in_words(entry.reversal_xp, entry.reversal_gems)

    @admin.display(description=_("for"))
    def what(self, entry: LedgerEntry) -> str:
        return earnings.describe(entry)


@admin.register(Farming)
class FarmingAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = self.admin_site.each_context(request) | {
            "title": _("Likely farming"),
            "opts": self.opts,
            "farming": farming,
        }
        return TemplateResponse(request, "admin/farming.html", context)
