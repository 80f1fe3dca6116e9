import gc
import math
import sys
from contextlib import nullcontext, suppress
from io import StringIO
from typing import Any

import segno
from daphne.endpoints import build_endpoint_description_strings
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from liarsdice_site import compression, embedded, environment, health, network, uptime
from liarsdice_site.migrating import migrate
from liarsdice_site.server import Server

# With Daphne's defaults, a phone that has lost its signal looks present for 50 seconds.
PING_SECONDS, PONG_SECONDS = 8, 6


class Command(BaseCommand):
    help = "Migrates the database and serves the game."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 1 <= port <= 65535:
            raise CommandError("--port must be from 1 to 65535.")
        with embedded.sole_use() if settings.EMBEDDED else nullcontext():
            self.prepare()
            self.serve(host, port)

    def prepare(self) -> None:
        if not health.redis_answers():
            raise CommandError("Redis does not answer at REDIS_URL.")
        migrate()
        connection.close()

    def serve(self, host: str, port: int) -> None:
        from liarsdice_site.asgi import application

        name, url = network.name_to_visit(host), settings.LIARSDICE_URL
        if url and not url.secure and url.port == port:
            # Visitors reach this port themselves, so they could forge a proxy's headers.
            settings.LIARSDICE_BEHIND_PROXY = environment.flag("LIARSDICE_BEHIND_PROXY")
        on_the_lan = settings.EMBEDDED and network.is_everywhere(host) and not url
        addresses = network.lan_addresses() if on_the_lan else []
        origins = [f"http://{address}:{port}" for address in addresses]
        if settings.EMBEDDED:
            settings.ALLOWED_HOSTS.append(name)
        if on_the_lan:
            settings.ALLOWED_HOSTS += [host, *addresses, *network.own_names()]
            settings.LAN_ORIGIN = origins[0] if origins else ""

        def ready() -> None:
            # Daphne's own pings stop for a client that keeps sending, and never reads.
            server.ws_factory.setProtocolOptions(
                autoPingInterval=PING_SECONDS,
                autoPingRestartOnAnyTraffic=False,
                allowNullOrigin=True,
                perMessageCompressionAccept=compression.accept,
            )
            # What is loaded by now lasts, so the collector need not pause the tables to check it.
            gc.freeze()
            gc.set_threshold(20_000)
            # A move waits this long for the GIL after each query, while another thread is busy.
            sys.setswitchinterval(0.001)
            uptime.start_noting()
            if settings.EMBEDDED:
                embedded.start_sweeps()
            own = f"http://{name}:{port}/"
            where = f"{url}, served from {own}" if url else own
            self.stdout.write(f"Liar's Dice is at {where} (Ctrl+C stops it)")
            if on_the_lan:
                self.invite(origins)
            self.stdout.flush()

        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=host, port=port),
            ready_callable=ready,
            ping_interval=math.inf,
            ping_timeout=PONG_SECONDS,
            websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
            websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
        )
        server.run()
        if server.abort_start:
            raise CommandError(
                f"Cannot listen on {host}, port {port}. Try another --port or --host."
            )

    def invite(self, origins: list[str]) -> None:
        if not origins:
            self.stdout.write("This computer is on no network, so nobody else can join.")
            return
        self.stdout.write(f"Friends on this network can open {origins[0]}/")
        for origin in origins[1:]:
            self.stdout.write(f"  or, if that does not answer, {origin}/")
        picture = StringIO()
        segno.make_qr(f"{origins[0]}/").terminal(picture, border=2, compact=True)
        # Not every console can show block characters.
        with suppress(UnicodeEncodeError):
            self.stdout.write(picture.getvalue())
