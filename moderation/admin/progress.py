"""Admin pages for challenges, the daily puzzle and invitations. None shows a puzzle's answers."""

from django.contrib import admin

from challenges.models import Win
from daily.models import Attempt
from games.models import Invitation

from .base import ReadOnlyAdmin, names_of


@admin.register(Win)
class WinAdmin(ReadOnlyAdmin):
    list_display = fields = ("won_at", "user", "challenge", "stars")
    list_filter = ["challenge", "stars"]
    list_select_related = ["user"]
    search_fields = names_of("user__")


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = fields = ("puzzle", "user", "score")
    list_filter = ["puzzle__day"]
    list_select_related = ["user", "puzzle"]
    search_fields = names_of("user__")


@admin.register(Invitation)
class InvitationAdmin(ReadOnlyAdmin):
    list_display = fields = ("sent_at", "sender", "recipient", "room", "declined")
    list_select_related = ["sender", "recipient", "room"]
    search_fields = [*names_of("sender__"), *names_of("recipient__")]
