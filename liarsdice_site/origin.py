from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


class SameOriginOnly(BaseMiddleware):
    """Refuses a socket that another site's page opened, since it would carry our cookies.

    Channels' own validator lets every origin in when ALLOWED_HOSTS has a wildcard, and does not
    tell ports apart.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        application: Any = self.inner if _from_our_page(scope) else WebsocketDenier()
        return await application(scope, receive, send)


def _from_our_page(scope: Any) -> bool:
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    host = headers.get(b"host", "")
    domain, _port = split_domain_port(host)
    ours = headers.get(b"origin") in (f"http://{host}", f"https://{host}")
    # A sandboxed frame has no origin. It may open an embed's socket, which ignores cookies.
    path = scope["path"].removeprefix(scope.get("root_path", ""))
    sandboxed = headers.get(b"origin") == "null" and path == "/ws/embed/"
    return (ours or sandboxed) and validate_host(domain, settings.ALLOWED_HOSTS)
