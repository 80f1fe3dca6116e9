import json
import logging
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.translation import gettext as _

from accounts import guests
from games import commands
from games.actions.changes import Refused
from games.live.hub import hub
from games.live.threads import in_thread
from games.queries.tables import find_table

logger = logging.getLogger(__name__)

SESSION_ENDED = 4401
NO_SUCH_ROOM = 4404
TRY_AGAIN = 4503


class TableConsumer(AsyncWebsocketConsumer):
    """One viewer's socket: commands come in, and the hub's frames go out."""

    # No such layer, on purpose: the hub subscribes once a room, not once a socket.
    channel_layer_alias = "none"

    user_id: int | None = None
    session_key: str | None = None
    admitted = False

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            # Not in disconnect(), which is skipped when the server cancels a consumer.
            if self.admitted:
                await hub.unwatch(self.code, self)

    async def connect(self) -> None:
        scope: Any = self.scope
        self.code = scope["url_route"]["kwargs"]["code"]
        await self.accept()
        try:
            user = await in_thread(guests.identify, scope["user"], scope["session"])
            if user:
                self.user_id, self.session_key = user.pk, scope["session"].session_key
            table = await in_thread(find_table, self.code, self.user_id)
        except Exception:
            logger.exception("Could not open a table")
            await self.close(TRY_AGAIN)
            return
        if table is None:
            await self.send_error(_("There is no such room."))
            await self.close(NO_SUCH_ROOM)
            return
        self.admitted = True
        await hub.watch(table, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.admitted:
            return
        try:
            await in_thread(commands.perform, self.code, self.user_id, _fields(text_data))
        except Refused as refusal:
            await self.send_error(str(refusal))
        except Exception:
            logger.exception("A command failed")
            await self.send_error(_("Something went wrong on our side. Please try again."))

    async def show(self, message: str) -> None:
        # Daphne raises on a socket that is half-way through closing.
        with suppress(Disconnected):
            await self.send(message)

    async def dismiss(self) -> None:
        # At once, because a client can take its time over closing.
        self.user_id = self.session_key = None
        await self.close(SESSION_ENDED)

    async def send_error(self, message: str) -> None:
        await self.show(json.dumps({"error": message}))


def _fields(text: str | None) -> dict[str, Any]:
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        raise commands.not_understood() from None
    if not isinstance(fields, dict):
        raise commands.not_understood()
    return fields
