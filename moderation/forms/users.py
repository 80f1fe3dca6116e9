"""The admin's forms for an account. They read a name as the sign-up form does."""

from django.contrib.auth import forms

from accounts.forms import NameField
from accounts.models import User


class AddUserForm(forms.AdminUserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": NameField}


class ChangeUserForm(forms.UserChangeForm[User]):
    class Meta(AddUserForm.Meta):
        pass
