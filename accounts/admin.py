from django.contrib import admin
from django.contrib.auth import admin as auth_admin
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
