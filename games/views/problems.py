"""A clear page for an address that cannot be shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


@dataclass
class Problem(Exception):
    """`way_on` is the label and the address of a link that does work."""

    heading: str
    explanation: str
    way_on: tuple[str, str] | None = None
    status: int = 404


def explains_problems(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Problem as problem:
            return render(request, "problem.html", {"problem": problem}, status=problem.status)

    return wrapper
