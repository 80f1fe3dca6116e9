from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import emails
from .models import User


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
        return ["username"] if obj and obj.is_guest else []

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # A bare delete would leave their seats and matches half undone.
        return False

    @admin.action(description=_("Issue a password reset link"), permissions=["change"])
    def issue_reset_link(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if user.is_guest:
                self.message_user(request, _("A guest has no password."), messages.WARNING)
            elif (user.is_staff or user.is_superuser) and not request.user.is_superuser:
                self.message_user(request, _("Only a superuser can reset staff."), messages.ERROR)
            else:
                link = request.build_absolute_uri(emails.reset_path(user))
                self.log_change(request, user, "Issued a password reset link.")
                self.message_user(request, f"{user.name}: {link}")
