from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from accounts.signals import handing_over

        from .group import create_group
        from .reports import hand_over

        post_migrate.connect(create_group, sender=self)
        handing_over.connect(hand_over)
