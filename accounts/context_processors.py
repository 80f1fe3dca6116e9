from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .guests import current_user


def me(request: HttpRequest) -> dict[str, Any]:
    """`me` is like `user`, but a guest counts too."""
    return {
        "me": SimpleLazyObject(lambda: current_user(request)),
        "signups_open": settings.LIARSDICE_SIGNUPS,
    }
