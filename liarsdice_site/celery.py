import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "liarsdice_site.settings")

app = Celery("liarsdice")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
