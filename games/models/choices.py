from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.looks import Portrait
from games.bots import Level
from games.rules import Preset

PRESETS = {
    Preset.CLASSIC.value: _("Classic"),
    Preset.BEGINNER.value: _("Beginner"),
    Preset.BAR.value: _("Bar"),
}
LEVELS = {Level.EASY.value: _("Easy"), Level.MEDIUM.value: _("Medium"), Level.HARD.value: _("Hard")}
BOT_NAMES: dict[str, str] = {
    Portrait.FOX: "Rufus",
    Portrait.OWL: "Olive",
    Portrait.BEAR: "Bruno",
    Portrait.CAT: "Cleo",
    Portrait.FROG: "Fitz",
    Portrait.RABBIT: "Hazel",
    Portrait.PIG: "Percy",
    Portrait.RACCOON: "Bandit",
}


class Emote(models.TextChoices):
    NICE = "nice", _("Nice one!")
    HMM = "hmm", _("Hmm…")
    TRUST = "trust", _("Trust me")
    OOPS = "oops", _("Oops!")
    HA = "ha", _("Ha!")
    GOOD_GAME = "good-game", _("Good game")
