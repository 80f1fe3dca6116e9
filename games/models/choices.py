from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.rules import Preset

PRESETS = {Preset.CLASSIC.value: _("Classic"), Preset.BEGINNER.value: _("Beginner")}
LEVELS = {Level.EASY.value: _("Easy"), Level.MEDIUM.value: _("Medium"), Level.HARD.value: _("Hard")}
