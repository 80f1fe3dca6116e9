"""The Django project: settings, routing, the `liarsdice` command and its web server."""

from .celery import app as celery_app

__all__ = ["celery_app"]
