from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import typed
from accounts.decorators import player_required
from accounts.limits import address_of
from accounts.models import User
from games.access import limits
from games.actions import invitations
from games.errors import Refused

from .decorators import post_or_redirect


@post_or_redirect("home")
@player_required
def play_again(request: HttpRequest, user: User) -> HttpResponse:
    limits.NEW_ROOMS.spend(address_of(request))
    try:
        return redirect(invitations.play_again(user, typed.key(request.POST.get("player", ""))))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")


@post_or_redirect("home")
@player_required
def decline(request: HttpRequest, user: User) -> HttpResponse:
    invitations.decline(user, typed.key(request.POST.get("invitation", "")))
    return redirect("home")
