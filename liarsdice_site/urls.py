from django.contrib import admin
from django.urls import include, path

from .health import healthz, metrics

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("", include("moderation.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
]

handler500 = "liarsdice_site.errors.server_error"
