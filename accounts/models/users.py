from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.looks import CupStyle, DiceStyle, Portrait, random_portrait

EMAIL_TAKEN = _("Another account has that email address.")


class User(AbstractUser):
    """An account, or a guest: a row with no password that one browser's session points to."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    username = models.CharField(
        _("username"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": _("That name is taken.")},
    )
    # This is `names.key(username)`. It is stored because SQLite folds the case of ASCII only.
    username_key = models.TextField(unique=True, editable=False)
    # This is separate from `username`, so that guests neither compete for names nor use them up.
    guest_name = models.CharField(
        _("guest name"), max_length=names.MAX_LENGTH, blank=True, validators=names.VALIDATORS
    )
    # A moderator sets this. It is separate so that a renaming keeps the login, and can be lifted.
    imposed_name = models.CharField(_("imposed name"), max_length=names.MAX_LENGTH, blank=True)
    portrait = models.CharField(
        _("portrait"), max_length=16, choices=Portrait.choices, default=random_portrait
    )
    dice = models.CharField(
        _("dice"), max_length=16, choices=DiceStyle.choices, default=DiceStyle.IVORY
    )
    cup = models.CharField(
        _("cup"), max_length=16, choices=CupStyle.choices, default=CupStyle.LEATHER
    )
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("email"),
                condition=~models.Q(email=""),
                name="email_unique_in_any_case",
                violation_error_message=EMAIL_TAKEN,
            )
        ]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="inactive"),
            models.Index(fields=["id"], condition=~models.Q(imposed_name=""), name="renamed"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = names.key(self.username)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.pk])

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(username_key=names.key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError(_("That name is taken."))

    @classmethod
    def known_as(cls, login: str) -> "User | None":
        """The account with this name or email address, in any letter case."""
        if "@" in login:
            return cls.with_email(login)
        return cls.objects.filter(username_key=names.key(login)).first()

    @classmethod
    def with_email(cls, email: str) -> "User | None":
        users = cls.objects.exclude(email="").alias(lowered=Lower("email"))
        user = users.filter(lowered=email.lower()).first()
        # Check again in Python, because PostgreSQL lowercases some letters to their look-alikes.
        return user if user and user.email.lower() == email.lower() else None

    @classmethod
    def is_name_taken(cls, name: str) -> bool:
        imposed = cls.objects.exclude(imposed_name="").values_list("imposed_name", flat=True)
        key = names.key(name)
        return cls.objects.filter(username_key=key).exists() or key in map(names.key, imposed)

    @property
    def is_guest(self) -> bool:
        return bool(self.guest_name)

    @property
    def name(self) -> str:
        return self.imposed_name or self.guest_name or self.username

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name
