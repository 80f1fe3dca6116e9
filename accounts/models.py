import secrets

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from . import names


class Portrait(models.TextChoices):
    FOX = "fox", _("Fox")
    OWL = "owl", _("Owl")
    BEAR = "bear", _("Bear")
    CAT = "cat", _("Cat")
    FROG = "frog", _("Frog")
    RABBIT = "rabbit", _("Rabbit")
    PIG = "pig", _("Pig")
    RACCOON = "raccoon", _("Raccoon")


def random_portrait() -> str:
    return secrets.choice(Portrait.values)


class User(AbstractUser):
    """An account, or a guest: a row with no password that one browser's session points to."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    username = models.CharField(
        _("username"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.VALIDATORS,
        error_messages={"unique": _("That name is taken.")},
    )
    # Apart from `username`, so that guests neither compete for names nor use them up.
    guest_name = models.CharField(
        _("guest name"), max_length=names.MAX_LENGTH, blank=True, validators=names.VALIDATORS
    )
    portrait = models.CharField(
        _("portrait"), max_length=16, choices=Portrait.choices, default=random_portrait
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=_("That name is taken."),
            )
        ]

    @property
    def is_guest(self) -> bool:
        return bool(self.guest_name)

    @property
    def name(self) -> str:
        return self.guest_name or self.username

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class Balance(models.Model):
    """The sum of a user's ledger. Not on User, where saving a stale copy would undo a payment."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    xp = models.PositiveIntegerField(default=0)
    gems = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.xp} XP, {self.gems} Gems"


class LedgerEntry(models.Model):
    """The only source of XP and Gems. Entries are added, never changed."""

    class Reason(models.TextChoices):
        PLAYED = "played", _("Match played")
        OUTLASTED = "outlasted", _("Opponents outlasted")
        WON = "won", _("Match won")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="ledger")
    source = models.CharField(max_length=64, help_text='What earned it, such as "match:12".')
    reason = models.CharField(max_length=16, choices=Reason.choices)
    xp = models.IntegerField()
    gems = models.IntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "ledger entries"
        constraints = [
            models.UniqueConstraint(fields=["source", "user", "reason"], name="paid_only_once")
        ]

    def __str__(self) -> str:
        return f"{self.source} {self.reason}: {self.xp} XP, {self.gems} Gems"
