from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from accounts.models import User
from moderation.orders import Order


class ActionButtonsAdmin(admin.ModelAdmin[Any]):
    """A ModelAdmin whose change page has a button for each of the changelist's actions."""

    change_form_template = "admin/with_buttons.html"
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    class Media:
        css = {"all": ["css/admin.css"]}

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("moderation.moderate")

    def applies(self, request: HttpRequest, action: str, row: Any) -> bool:
        """Whether to show an action's button. This is cosmetic: the action does its own checks."""
        return True

    def may_act_on(self, request: HttpRequest, user: User) -> bool:
        return Order.unconfirmed(request).has_authority_over(user)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        choices, row = self.get_action_choices(request, default_choices=[]), context["original"]
        context["buttons"] = [
            each for each in choices if row and self.applies(request, each[0], row)
        ]
        return super().render_change_form(request, context, *args, **kwargs)


class ReadOnlyMixin:
    """Forbids adding, changing and deleting, even to a superuser. Only our actions change rows."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnlyMixin, ActionButtonsAdmin):
    ordering = ["-pk"]


def link(row: Model | None) -> str:
    if row is None:
        return "-"
    address = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    return anchor(address, row)


def list_link(model: type[Model], text: object, **filters: object) -> str:
    address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return anchor(f"{address}?{urlencode(filters)}", text)  # type: ignore[arg-type]


def anchor(address: str, text: object) -> str:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, text)


def names_of(path: str) -> list[str]:
    """The search fields for all three names of the user at the lookup prefix `path`."""
    return [f"{path}{name}" for name in ("username", "guest_name", "imposed_name")]
