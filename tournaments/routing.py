from typing import Any

from django.urls import re_path

from .consumers import TournamentConsumer

# This is typed as Any, because Django's type stubs accept only HTTP views.
tournament: Any = TournamentConsumer.as_asgi()

websocket_urlpatterns: list[Any] = [re_path(r"^ws/tournaments/(?P<code>[0-9A-Z]+)/$", tournament)]
