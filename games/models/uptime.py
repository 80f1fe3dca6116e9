from django.db import models


class Uptime(models.Model):
    """A spell in which some web process was serving. The gaps between spells are the outages."""

    began_at = models.DateTimeField()
    seen_at = models.DateTimeField(help_text="When a web process last said that it was up.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Up since {self.began_at}"
