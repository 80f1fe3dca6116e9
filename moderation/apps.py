from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from accounts.signals import merging_guest

        from .group import create_group
        from .reports import move_to_account

        post_migrate.connect(create_group, sender=self)
        merging_guest.connect(move_to_account)
