from copy import copy
from typing import Any

from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import conduct, emails, guests
from accounts.decorators import player_required
from accounts.forms import AppearanceForm, SignupForm
from accounts.models import User


class SignupView(allauth_views.SignupView):  # type: ignore[misc]
    def get_form(self, form_class: Any = None) -> SignupForm:
        form: SignupForm = super().get_form(form_class)
        if (guest := guests.guest_of(self.request.session)) and guest.imposed_name:
            form.fields["username"].help_text = _("You log in with it.")
        return form

    def form_valid(self, form: SignupForm) -> Any:
        try:
            response = super().form_valid(form)
        except IntegrityError:
            # Someone else took the name or the email while the password was being hashed.
            form.full_clean()
            return self.form_invalid(form)
        if self.user:
            conduct.explain_renaming(self.user)
        return response


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "account/password_reset_by_admin.html")
    response: HttpResponse = allauth_views.password_reset(request)
    return response


@player_required
def account_settings(request: HttpRequest, user: User) -> HttpResponse:
    # Pass a copy, because validation writes even refused values onto the instance.
    form = AppearanceForm(request.POST or None, instance=copy(user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("account_settings")
    pending = emails.pending_for(user)
    return render(request, "accounts/settings.html", {"form": form, "pending": pending})
