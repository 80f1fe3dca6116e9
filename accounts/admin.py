from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from .models import User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ["username", "guest_name", "date_joined", "is_active", "is_staff"]
    search_fields = ["username", "guest_name"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "portrait"]}),
        (_("Permissions"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # A guest's username is deliberately one that no form accepts.
        return ["username"] if obj and obj.is_guest else []
