from django.db import models

from games.rules import STARTING_DICE

from .matches import Round


class Cup(models.Model):
    """One seat's dice in one round. It is the only secret table, so it has no admin page."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    faces = models.CharField(max_length=STARTING_DICE, help_text="One digit for each die.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_cup_a_seat")]

    def __str__(self) -> str:
        return f"Cup {self.pk}"
