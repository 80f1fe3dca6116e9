from contextlib import suppress
from io import StringIO
from typing import Any

import segno
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from liarsdice_site import embedded, network


class Command(BaseCommand):
    help = "Migrates the database and serves the game."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 1 <= port <= 65535:
            raise CommandError("--port must be from 1 to 65535.")
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from None

        from liarsdice_site.asgi import application

        name = network.name_to_visit(host)
        on_the_lan = settings.EMBEDDED and network.is_everywhere(host)
        addresses = network.lan_addresses() if on_the_lan else []
        origins = [f"http://{address}:{port}" for address in addresses]
        if settings.EMBEDDED:
            settings.ALLOWED_HOSTS.append(name)
        if on_the_lan:
            settings.ALLOWED_HOSTS += [host, *addresses, *network.own_names()]
            settings.LAN_ORIGIN = origins[0] if origins else ""

        def ready() -> None:
            if settings.EMBEDDED:
                embedded.start_sweeps()
            self.stdout.write(f"Liar's Dice is at http://{name}:{port}/ (Ctrl+C stops it)")
            if on_the_lan:
                self.invite(origins)
            self.stdout.flush()

        proxied = settings.LIARSDICE_BEHIND_PROXY
        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=host, port=port),
            ready_callable=ready,
            # With Daphne's own, a phone that has lost its signal looks present for 50 seconds.
            ping_interval=8,
            ping_timeout=6,
            proxy_forwarded_address_header="X-Forwarded-For" if proxied else None,
            proxy_forwarded_proto_header="X-Forwarded-Proto" if proxied else None,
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
