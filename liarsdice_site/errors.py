import sys

from django.db import InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults
from redis import RedisError

# PostgreSQL raises InternalError when it has gone read-only, as a managed one does when full.
OUTAGES = (OperationalError, InternalError, RedisError)


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer 503 for an outage, and 500 for anything else.

    The page is rendered without the request, because context processors could need the database.
    """
    if isinstance(sys.exception(), OUTAGES):
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "30"})
    return defaults.server_error(request)
