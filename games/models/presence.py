from django.conf import settings
from django.db import models

from .rooms import Room


class Presence(models.Model):
    """An open page. It is a lease, so that one held by a process that crashed runs out."""

    page = models.CharField(max_length=64, primary_key=True)
    room = models.ForeignKey(Room, models.CASCADE, related_name="presences")
    # Unconstrained, or one socket of a deleted user would fail the write of all the others.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        db_constraint=False,
    )
    expires_at = models.DateTimeField(db_index=True)
    counted = models.BooleanField(default=False, help_text="The room shows it.")

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["room"], condition=models.Q(counted=False), name="presence_new")
        ]

    def __str__(self) -> str:
        return self.page
