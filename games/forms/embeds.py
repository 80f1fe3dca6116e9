from typing import Any

from django import forms
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots import Level
from games.models.choices import LEVELS, PRESETS
from games.queries.home import SetUp
from games.rules import Preset, Rules

from .home import BOT_NUMBERS

USUAL = SetUp()
ON, OFF = ("on", "yes", "true", "1"), ("off", "no", "false", "0")


class EmbedForm(forms.Form):
    """The options in an embed's query string. Each is optional."""

    rules = forms.ChoiceField(
        label=gettext_lazy("Rules"), choices=PRESETS.items(), widget=forms.RadioSelect
    )
    bots = forms.ChoiceField(
        label=gettext_lazy("Bots"), choices=[(n, n) for n in BOT_NUMBERS], widget=forms.RadioSelect
    )
    level = forms.ChoiceField(
        label=gettext_lazy("Level"), choices=LEVELS.items(), widget=forms.RadioSelect
    )
    palifico = forms.ChoiceField(label=gettext_lazy("Palifico"), choices=[(w, w) for w in ON + OFF])
    calza = forms.ChoiceField(label=gettext_lazy("Calza"), choices=[(w, w) for w in ON + OFF])

    def __init__(self, query: Any) -> None:
        given = {name: value.strip().lower() for name, value in query.items() if value}
        super().__init__(_options(USUAL) | given)

    def problems(self) -> str:
        return " ".join(
            _("“%(name)s” must be one of: %(choices)s.")
            % {"name": name, "choices": ", ".join(str(each.data["value"]) for each in self[name])}
            for name in self.errors
        )

    def set_up(self) -> SetUp:
        chosen = self.cleaned_data
        rules = Rules(Preset(chosen["rules"]), chosen["palifico"] in ON, chosen["calza"] in ON)
        return SetUp((Level(chosen["level"]),) * int(chosen["bots"]), rules)


class OEmbedForm(forms.Form):
    url = forms.CharField()
    maxwidth = forms.IntegerField(min_value=1, required=False)
    maxheight = forms.IntegerField(min_value=1, required=False)


def address_for(set_up: SetUp) -> str:
    options = {name: value for name, value in _options(set_up).items() if value != OFF[0]}
    return f"{reverse('embed')}?{urlencode(options)}"


def _options(set_up: SetUp) -> dict[str, str]:
    return {
        "rules": set_up.rules.preset,
        "bots": str(len(set_up.bots)),
        "level": set_up.bots[0],
        "palifico": ON[0] if set_up.rules.palifico else OFF[0],
        "calza": ON[0] if set_up.rules.calza else OFF[0],
    }
