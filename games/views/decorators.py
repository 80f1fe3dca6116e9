from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

View = Callable[..., HttpResponse]


def post_or_redirect(page: str) -> Callable[[View], View]:
    """Like require_POST, but send a visitor to the named page, which has the view's form.

    An error leaves a browser at the form's address, and people reload and share what they see.
    """

    def decorator(view: View) -> View:
        posted: View = require_POST(view)

        @wraps(view)
        def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            if request.method in ("GET", "HEAD"):
                return redirect(reverse(page, kwargs=kwargs))
            return posted(request, **kwargs)

        return wrapper

    return decorator
