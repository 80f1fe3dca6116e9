from django.contrib import admin
from django.urls import include, path

from .app import manifest, service_worker
from .health import healthz, metrics

urlpatterns = [
    path("", include("games.urls")),
    path("challenges/", include("challenges.urls")),
    path("daily/", include("daily.urls")),
    path("tournaments/", include("tournaments.urls")),
    path("", include("accounts.urls")),
    path("", include("moderation.urls")),
    path("", include("siteinfo.urls")),
    path("admin/", admin.site.urls),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service_worker"),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
]

handler500 = "liarsdice_site.errors.server_error"
