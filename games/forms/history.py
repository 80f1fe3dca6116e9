from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.choices import PRESETS
from games.queries.profiles import Filters

ANY = ("", _("Any"))


class HistoryForm(forms.Form):
    """Filters a player's past games. An invalid choice shows an error, and filters nothing."""

    kind = forms.ChoiceField(
        label=_("Game"),
        choices=[ANY, ("quick", _("Quick Play")), ("private", _("Private")), ("solo", _("Solo"))],
        required=False,
        widget=forms.RadioSelect,
    )
    result = forms.ChoiceField(
        label=_("Result"),
        choices=[ANY, ("won", _("Won")), ("lost", _("Lost"))],
        required=False,
        widget=forms.RadioSelect,
    )
    rules = forms.ChoiceField(
        label=_("Rules"), choices=[ANY, *PRESETS.items()], required=False, widget=forms.RadioSelect
    )

    def filters(self) -> Filters:
        self.is_valid()
        return Filters(**self.cleaned_data)
