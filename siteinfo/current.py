"""Reads the Site page's row, once for each request, so that an edit shows in every process."""

from contextlib import suppress

from django.db import InternalError, OperationalError
from django.http import HttpRequest

from .models import ONLY_ROW, Site

_last_read = Site()


def stored(request: HttpRequest) -> Site:
    """The site as the database has it. Raises the database's error in an outage."""
    global _last_read
    if "_site" not in vars(request):
        _last_read = vars(request)["_site"] = Site.objects.filter(pk=ONLY_ROW).first() or Site()
    site: Site = vars(request)["_site"]
    return site


def site_for(request: HttpRequest | None) -> Site:
    """The stored site or, in an outage or with no request, the last that this process read."""
    if request is None:
        return _last_read
    with suppress(OperationalError, InternalError):
        return stored(request)
    # This keeps the request from waiting for the database a second time.
    vars(request)["_site"] = _last_read
    return _last_read
