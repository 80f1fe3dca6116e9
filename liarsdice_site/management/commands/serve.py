import ipaddress
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from liarsdice_site import embedded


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

        name = _name_to_visit(host)
        if settings.EMBEDDED:
            settings.ALLOWED_HOSTS.append(name)

        def ready() -> None:
            if settings.EMBEDDED:
                embedded.start_sweeps()
            self.stdout.write(f"Liar's Dice is at http://{name}:{port}/ (Ctrl+C stops it)")
            self.stdout.flush()

        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=host, port=port),
            ready_callable=ready,
            websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
            websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
        )
        server.run()
        if server.abort_start:
            raise CommandError(
                f"Cannot listen on {host}, port {port}. Try another --port or --host."
            )


def _name_to_visit(host: str) -> str:
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        if address.version == 6:
            return "[::1]" if address.is_unspecified else f"[{address}]"
        return "127.0.0.1" if address.is_unspecified else host
    return host
