from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.views.decorators.cache import never_cache

from . import guests
from .models import User

Response = TypeVar("Response", bound=HttpResponseBase)


def player_required(
    view: Callable[[HttpRequest, User], Response],
) -> Callable[[HttpRequest], Response | HttpResponseRedirect]:
    """Require an account or a guest, as `login_required` does, and pass the user to the view."""

    @wraps(view)
    def wrapper(request: HttpRequest) -> Response | HttpResponseRedirect:
        user = guests.current_user(request)
        return view(request, user) if user else redirect_to_login(request.get_full_path())

    return never_cache(wrapper)
