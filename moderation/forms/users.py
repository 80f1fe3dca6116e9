"""The admin's forms for an account. They read a name as the sign-up form does."""

from typing import Any

from django.contrib.auth import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from accounts.models import User

ONLY_SUPERUSER = _("This is the only superuser. Make someone else one first.")


class AddUserForm(forms.AdminUserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": NameField}


class ChangeUserForm(forms.UserChangeForm[User]):
    class Meta(AddUserForm.Meta):
        pass

    def clean(self) -> dict[str, Any] | None:
        for right in ("is_active", "is_staff", "is_superuser"):
            if right in self.changed_data and self.instance.is_only_superuser():
                self.add_error(right, ONLY_SUPERUSER)
        return super().clean()


class PasswordForm(forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false" and self.user.is_only_superuser():
            raise ValidationError({"usable_password": ONLY_SUPERUSER})
        return super().clean()
