from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.decorators import player_required
from accounts.forms import DeleteAccountForm
from accounts.models import User
from games.actions import deletion


@player_required
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = DeleteAccountForm(request, user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    deletion.delete_account(user)
    auth.logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("home")
