import os
from typing import Any

import django
from django.conf import settings

from . import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "liarsdice_site.settings")
# This loads the apps, so it comes before anything that imports models.
django.setup()
if not settings.EMBEDDED:
    static_files.collect()

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

import games.routing  # noqa: E402
import tournaments.routing  # noqa: E402

from . import embedded, proxy, uptime  # noqa: E402
from .bounds import ASGIHandler, without_escaped_cookies  # noqa: E402
from .concurrency import ConcurrencyLimit  # noqa: E402
from .origin import SameOriginOnly  # noqa: E402

# The games' routes come last, because they end with one that takes any path.
routes = tournaments.routing.websocket_urlpatterns + games.routing.websocket_urlpatterns
sockets = SameOriginOnly(URLRouter(routes))
router = ProtocolTypeRouter({"http": ConcurrencyLimit(ASGIHandler()), "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne has no lifespan events, so under any server but ours the first request starts these.
    uptime.start_noting()
    if settings.EMBEDDED:
        embedded.start_sweeps()
    await router(proxy.as_sent(without_escaped_cookies(scope)), receive, send)
