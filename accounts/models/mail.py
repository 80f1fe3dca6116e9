import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_token() -> str:
    return secrets.token_urlsafe(32)


class PendingEmailQuerySet(models.QuerySet["PendingEmail"]):
    def unexpired(self) -> Self:
        return self.filter(sent_at__gt=timezone.now() - PendingEmail.LASTS)

    def expired(self) -> Self:
        return self.filter(sent_at__lte=timezone.now() - PendingEmail.LASTS)


class PendingEmail(models.Model):
    """An address that a user has asked to change to, and has yet to confirm.

    It is not stored as an allauth EmailAddress, because those can be used to log in and to reset a
    password before they are confirmed.
    """

    LASTS = timedelta(days=3)

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    email = models.EmailField()
    token = models.CharField(max_length=64, default=new_token)
    sent_at = models.DateTimeField(default=timezone.now)

    objects = PendingEmailQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.email


class OutgoingMail(models.Model):
    """A message that has yet to be sent. It can hold a reset link, so it has no admin page."""

    to = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.subject
