"""The forms in which a moderator confirms an action."""

from datetime import timedelta
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import NameField
from accounts.models import User

MOST_GRANTED = 10_000


class OrderForm(forms.Form):
    key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    reason = forms.CharField(
        label=_("Reason"),
        max_length=500,
        widget=forms.Textarea(attrs={"rows": 3}),
        help_text=_(
            "The audit log keeps it, and so does any notice to a player, without your name."
        ),
    )


class LengthForm(OrderForm):
    length = forms.TypedChoiceField(
        label=_("For how long"),
        choices=[
            (1, _("An hour")),
            (24, _("A day")),
            (7 * 24, _("A week")),
            (30 * 24, _("30 days")),
            (0, _("For good")),
        ],
        initial=24,
        coerce=lambda hours: timedelta(hours=int(hours)) or None,
        widget=forms.RadioSelect,
    )


class NameForm(OrderForm):
    name = NameField(
        label=_("New name"),
        max_length=names.MAX_LENGTH,
        validators=names.VALIDATORS,
        required=False,
        help_text=_("Leave it empty for a made-up one."),
    )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if User.is_name_taken(name):
            raise forms.ValidationError(_("That name is taken."))
        return name


class GrantForm(OrderForm):
    xp = forms.IntegerField(label=_("XP"), min_value=0, max_value=MOST_GRANTED, initial=0)
    gems = forms.IntegerField(label=_("Gems"), min_value=0, max_value=MOST_GRANTED, initial=0)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("xp") == self.cleaned_data.get("gems") == 0:
            raise forms.ValidationError(_("Give some XP, or some Gems."))
        return self.cleaned_data
