from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts import typed
from accounts.decorators import player_required
from accounts.models import User
from accounts.redirects import to_next


@require_POST
@player_required
def read_notices(request: HttpRequest, user: User) -> HttpResponse:
    """Mark the notices that the page showed as read. Any that arrived since stay unread."""
    user.notices.filter(pk__in=_keys(request, "notice")).update(read=True)
    return to_next(request)


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def blocked(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST":
        if user.blocks.filter(blocked__in=_keys(request, "unblock")).delete()[0]:
            messages.success(request, _("Unblocked."))
        return redirect("blocked")
    blocks = user.blocks.select_related("blocked").order_by("-pk")
    return render(request, "accounts/blocked.html", {"blocks": blocks})


def _keys(request: HttpRequest, name: str) -> list[int]:
    return [typed.key(each) for each in request.POST.getlist(name)]
