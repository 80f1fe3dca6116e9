from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from games import codes
from games.rules import Preset

from .choices import LEVELS, PRESETS


class Room(models.Model):
    """A table with an address. It outlives its matches, and its row is the lock for them."""

    class Kind(models.TextChoices):
        SOLO = "solo"
        PRIVATE = "private"

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.generate)
    kind = models.CharField(max_length=8, choices=Kind.choices)
    preset = models.CharField(max_length=16, choices=PRESETS, default=Preset.CLASSIC.value)
    turn_seconds = models.FloatField(null=True, blank=True)
    fast = models.BooleanField(default=False)
    coach = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0, help_text="Goes up with every change.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="clock_online_and_comforts_solo",
                condition=Q(kind="solo", turn_seconds__isnull=True)
                | (~Q(kind="solo") & Q(turn_seconds__isnull=False, fast=False, coach=False)),
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def solo(self) -> bool:
        return self.kind == self.Kind.SOLO


class Seat(models.Model):
    """A place in a room, held by a person or a bot. The person seated longest is the host."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="seats"
    )
    bot = models.CharField(max_length=8, choices=LEVELS, blank=True)
    wants_rematch = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["room", "user"], name="one_seat_each"),
            models.CheckConstraint(
                name="seat_is_person_or_bot",
                condition=Q(user__isnull=False, bot="") | (Q(user__isnull=True) & ~Q(bot="")),
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.pk} in room {self.room_id}"
