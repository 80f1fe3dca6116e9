from django.conf import settings
from django.db import models
from django.db.models import Q


class Career(models.Model):
    """Running totals of a user's finished matches, so that a profile need not replay them."""

    COUNTS = (
        "matches",
        "wins",
        "paid_wins",
        "bids",
        "bluffs",
        "bluffs_passed",
        "calls",
        "calls_won",
    )

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    paid_wins = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0, help_text="Paid wins in a row.")
    bids = models.PositiveIntegerField(default=0)
    bluffs = models.PositiveIntegerField(default=0)
    bluffs_passed = models.PositiveIntegerField(default=0)
    calls = models.PositiveIntegerField(default=0)
    calls_won = models.PositiveIntegerField(default=0)
    mu = models.FloatField(null=True, blank=True)
    sigma = models.FloatField(null=True, blank=True)
    rating = models.IntegerField(null=True, blank=True, help_text="Empty until a rated match.")

    class Meta:
        indexes = [
            models.Index(
                fields=["-rating", "user"], condition=Q(rating__isnull=False), name="rated_leaders"
            )
        ]

    def __str__(self) -> str:
        return f"{self.wins} of {self.matches} won"


class Achievement(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="achievements")
    key = models.CharField(max_length=32)
    earned_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="achieved_once")]

    def __str__(self) -> str:
        return self.key
