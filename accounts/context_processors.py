from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .guests import current_user


def me(request: HttpRequest) -> dict[str, Any]:
    """`me` is like `user`, but a guest counts too."""
    user: Any = SimpleLazyObject(lambda: current_user(request))
    return {
        "me": user,
        "notices": SimpleLazyObject(lambda: list(user.notices.filter(read=False)) if user else []),
        "signups_open": settings.LIARSDICE_SIGNUPS,
    }
