from typing import Any

from django.urls import re_path

from .consumers import EmbedConsumer, TableConsumer

# Django's type stubs know only HTTP views.
table: Any = TableConsumer.as_asgi()
embed: Any = EmbedConsumer.as_asgi()

websocket_urlpatterns: list[Any] = [
    re_path(r"^ws/rooms/(?P<code>[0-9A-Z]+)/$", table),
    re_path(r"^ws/embed/$", embed),
    # Any other address is told that there is no such room, instead of raising in the router.
    re_path(r"", table, {"code": ""}),
]
