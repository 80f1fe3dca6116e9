from django.db import models

from games.rules import Preset, Rules

from .choices import PRESETS


class Terms(models.Model):
    """The rules and the turn length. A room's can change, and a match keeps a fixed copy."""

    preset = models.CharField(max_length=16, choices=PRESETS, default=Preset.CLASSIC.value)
    palifico = models.BooleanField(default=False)
    calza = models.BooleanField(default=False)
    turn_seconds = models.FloatField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return Rules(Preset(self.preset), self.palifico, self.calza)
