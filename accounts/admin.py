from typing import Any

from allauth.account.models import EmailAddress
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import emails
from .forms import AdminLoginForm
from .models import User

admin.site.login_form = AdminLoginForm


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ["username", "guest_name", "date_joined", "is_active", "is_staff"]
    search_fields = ["username", "guest_name", "email"]
    actions = ["issue_reset_link"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        (_("Permissions"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # A guest's username is deliberately one that no form accepts.
        fixed = ["username"] if obj and obj.is_guest else []
        return (
            fixed if request.user.is_superuser else [*fixed, "is_staff", "is_superuser", "groups"]
        )

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj and (obj.is_staff or obj.is_superuser) and not request.user.is_superuser:
            return False
        return super().has_change_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            # Or allauth would go on accepting the old address.
            EmailAddress.objects.filter(user=obj).delete()

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # A bare delete would leave their seats and matches half undone.
        return False

    @admin.action(description=_("Issue a password reset link"), permissions=["change"])
    def issue_reset_link(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if user.is_guest:
                self.message_user(request, _("A guest has no password."), messages.WARNING)
            elif not self.has_change_permission(request, user):
                self.message_user(request, _("Only a superuser can reset staff."), messages.ERROR)
            else:
                link = request.build_absolute_uri(emails.reset_path(user))
                self.log_change(request, user, "Issued a password reset link.")
                self.message_user(request, f"{user.name}: {link}")
