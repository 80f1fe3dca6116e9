from django.contrib import admin
from django.urls import include, path

from .health import healthz, metrics

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("", include("moderation.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("metrics", metrics),
]
