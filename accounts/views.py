from copy import copy
from typing import Any

from allauth.account import views as allauth_views
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from . import guests, ledger
from .forms import AppearanceForm, SignupForm

RECENT_ENTRIES = 12


class SignupView(allauth_views.SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignupForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Hashing the password leaves time for someone else to take the name.
            form.add_error("username", _("That name is taken."))
            return self.form_invalid(form)


@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    user = guests.current_user(request)
    if user is None:
        return redirect_to_login(request.get_full_path())
    # A copy, because validation writes even refused values onto the instance.
    form = AppearanceForm(request.POST or None, instance=copy(user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("profile")
    context = {
        "form": form,
        "balance": ledger.balance_of(user),
        "entries": user.ledger.order_by("-pk")[:RECENT_ENTRIES],
    }
    return render(request, "accounts/profile.html", context)
