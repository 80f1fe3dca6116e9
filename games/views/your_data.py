from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.decorators import player_required
from accounts.forms import ConfirmForm
from accounts.models import User
from games.actions import erasure
from games.queries.download import everything_about


@require_safe
@player_required
def download(request: HttpRequest, user: User) -> HttpResponse:
    return JsonResponse(
        everything_about(user),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="liars-dice.json"'},
    )


@player_required
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = ConfirmForm(request, user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    erasure.delete_account(user)
    auth.logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("home")
