from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games import codes
from games.bots import Level
from games.models.choices import LEVELS
from games.queries.home import SetUp
from games.rendering.text import words
from games.rules import MAX_SEATS, OPTIONS, STARTING_DICE

from .rules import RulesForm

BOT_NUMBERS = range(1, MAX_SEATS)
MIXED = "mixed"
# These are each bot's level under Mixed, until the player chooses another.
USUAL_MIX = (Level.MEDIUM, Level.EASY, Level.HARD, Level.MEDIUM, Level.EASY)


class SetUpForm(RulesForm):
    bots = forms.TypedChoiceField(
        label=_("Bots"), choices=[(n, n) for n in BOT_NUMBERS], coerce=int, widget=forms.RadioSelect
    )
    level = forms.ChoiceField(
        label=_("Level"), choices=[*LEVELS.items(), (MIXED, _("Mixed"))], widget=forms.RadioSelect
    )
    fast = forms.BooleanField(label=_("Fast pace"), required=False)
    coach = forms.BooleanField(label=_("Coach: odds and advice"), required=False)

    def __init__(self, *args: Any, set_up: SetUp, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["preset"].required = True
        mixed = len(set(set_up.bots)) > 1
        self.initial = {
            "bots": len(set_up.bots),
            "level": MIXED if mixed else set_up.bots[0],
            **asdict(set_up.rules),
            "fast": set_up.fast,
            "coach": set_up.coach,
        }
        levels = dict(enumerate(set_up.bots, 1)) if mixed else {}
        for number, usual in zip(BOT_NUMBERS, USUAL_MIX, strict=True):
            self.fields[f"level_{number}"] = forms.ChoiceField(
                label=_("Bot %(number)d") % {"number": number},
                choices=LEVELS.items(),
                initial=levels.get(number, usual),
                required=False,
                widget=forms.RadioSelect,
            )

    def each_bot(self) -> list[forms.BoundField]:
        return [self[f"level_{number}"] for number in BOT_NUMBERS]

    def bot_captions(self) -> list[tuple[str, str]]:
        return [(str(n), ngettext("%d bot", "%d bots", n) % n) for n in BOT_NUMBERS]

    def dice_captions(self) -> list[tuple[str, str]]:
        fewer = [n for n in OPTIONS["starting_dice"] if n != STARTING_DICE]
        return [(str(n), words.dice(n)) for n in fewer]

    def set_up(self) -> SetUp:
        chosen = self.cleaned_data
        levels = [
            (chosen[f"level_{number}"] or usual) if chosen["level"] == MIXED else chosen["level"]
            for number, usual in enumerate(USUAL_MIX[: chosen["bots"]], 1)
        ]
        bots = tuple(map(Level, levels))
        return SetUp(bots, self.rules(), chosen["fast"], chosen["coach"])


class JoinForm(forms.Form):
    code = forms.CharField(
        label=_("Join by code"),
        widget=forms.TextInput(
            attrs={"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        return codes.tidy(self.cleaned_data["code"])
