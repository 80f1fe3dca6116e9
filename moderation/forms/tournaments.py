from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import rule_options
from games.rules import OPTIONS, ClashingOptions, Rules
from tournaments.forms import TitleField
from tournaments.models import LONGEST_NAME, USUAL_DICE, ScheduledTournament

from .orders import OrderForm


class TitleForm(OrderForm):
    name = TitleField(
        label=_("New name"),
        max_length=LONGEST_NAME,
        required=False,
        help_text=_("Leave it empty for the plain one."),
    )


class ScheduleForm(forms.ModelForm[ScheduledTournament]):
    name = TitleField(label=_("Name"), max_length=LONGEST_NAME, required=False)
    starting_dice = forms.TypedChoiceField(
        label=rule_options.OFFERED["starting_dice"].label,
        choices=rule_options.OFFERED["starting_dice"].choices,
        coerce=int,
        initial=USUAL_DICE,
    )

    class Meta:
        model = ScheduledTournament
        fields = ["name", "starts_at", "weekly", "rounds", "final", *OPTIONS]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["starts_at"].required = True
        self.fields["starts_at"].help_text = _("In %s.") % timezone.get_current_timezone_name()

    def clean_starts_at(self) -> datetime:
        starts_at: datetime = self.cleaned_data["starts_at"]
        if starts_at <= timezone.now():
            raise forms.ValidationError(_("That time has already passed."))
        return starts_at

    def clean(self) -> dict[str, Any]:
        super().clean()
        try:
            Rules(**{name: each for name, each in self.cleaned_data.items() if name in OPTIONS})
        except ClashingOptions as clash:
            self.add_error(clash.options[0], rule_options.clash(clash.options))
        return self.cleaned_data
