from typing import Any

from django.urls import re_path

from .consumers import EmbedConsumer, TableConsumer

# These are typed as Any, because Django's type stubs accept only HTTP views.
table: Any = TableConsumer.as_asgi()
embed: Any = EmbedConsumer.as_asgi()

websocket_urlpatterns: list[Any] = [
    re_path(r"^ws/rooms/(?P<code>[0-9A-Z]+)/$", table),
    re_path(r"^ws/embed/$", embed),
    # Any other path is told that there is no such room. Otherwise the router would raise.
    re_path(r"", table, {"code": ""}),
]
