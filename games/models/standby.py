from django.conf import settings
from django.db import models
from django.utils import timezone


class Standby(models.Model):
    """Someone who waits for Quick Play on another page. They have no seat until they answer."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"User {self.user_id} on standby"
