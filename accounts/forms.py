from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.utils.translation import gettext_lazy as _

from . import names
from .models import User


class LoginForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _drop_placeholders(self)


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _drop_placeholders(self)
        self.fields["username"].help_text = _("Everyone at the table sees it.")
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")


class AppearanceForm(forms.ModelForm[User]):
    """How someone looks at the table. Only a guest's name can change."""

    guest_name = forms.CharField(label=_("Name"), max_length=names.MAX_LENGTH)

    class Meta:
        model = User
        fields = ["guest_name", "portrait"]
        widgets = {"portrait": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.is_guest:
            del self.fields["guest_name"]

    def save(self, commit: bool = True) -> User:
        user = super().save(commit=False)
        if commit:
            user.save(update_fields=list(self.fields))
        return user


def _drop_placeholders(form: forms.Form) -> None:
    """They only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
