from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .guests import current_user


def me(request: HttpRequest) -> dict[str, Any]:
    """Like `user`, but a guest counts too."""
    return {"me": SimpleLazyObject(lambda: current_user(request))}
