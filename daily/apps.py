from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DailyConfig(AppConfig):
    name = "daily"
    verbose_name = _("Daily puzzle")

    def ready(self) -> None:
        from accounts.signals import merging_guest
        from games.rendering.text.earnings import REASONS

        from .actions import FINISHED, SOLVED_BEFORE, merge

        merging_guest.connect(merge)
        REASONS[FINISHED.reason] = _("Daily puzzle")
        REASONS[SOLVED_BEFORE] = _("Puzzles that this account had already finished")
