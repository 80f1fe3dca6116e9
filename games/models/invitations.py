from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from .rooms import Room


class Invitation(models.Model):
    """Asks a past opponent to a room. It has no text, and it is deleted when they sit down."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="invitation")
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations_sent"
    )
    recipient = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations"
    )
    sent_at = models.DateTimeField(default=timezone.now)
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=~Q(sender=F("recipient")), name="nobody_invites_themselves"
            )
        ]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
