"""The sockets of a room's page and of an embedded game."""

import json
import logging
from contextlib import suppress
from typing import Any
from uuid import uuid4

from autobahn.exception import Disconnected
from channels.auth import get_user
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.sessions.backends.db import SessionStore
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import conduct, guests, sessions
from accounts.limits import TooMany, address_in_scope
from accounts.logins import Login
from games import dispatch, metrics
from games.access import embed_tokens, limits
from games.access.viewers import made_for_someone_else
from games.actions import presence
from games.errors import Refused
from games.live.hub import Hub
from games.live.watched import WatchedTable
from games.rendering.table import FRAME_FORMAT
from games.table import Table
from games.threads import in_thread

logger = logging.getLogger(__name__)

# These are the close codes. The page reloads after the first two, and reconnects after the rest.
RELOAD = 4401
NO_SUCH_ROOM = 4404
FLOODED = 4429
TRY_AGAIN = 4503


class TableConsumer(AsyncWebsocketConsumer):
    """One viewer's socket: presses come in, and the hub's frames go out."""

    user_id: int | None = None
    login: Login | None = None
    listening = False
    watched: WatchedTable | None = None
    page: presence.Page | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handle each message in turn, in place of Channels' own loop.

        That loop subscribes to Redis for each socket, where the hub does so once for each room. It
        also switches thread for each message to close old connections, which `in_thread` does.
        """
        self.scope, self.base_send = scope, send
        self.hub, self.language = Hub.start(), get_language()
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            # This is not in disconnect(), which is skipped when the server cancels a consumer.
            if self.page:
                self.hub.leases.discard(self.page)
            if self.watched:
                limits.sockets.give_back(self.holder)
                self.hub.unwatch(self.watched, self)

    async def connect(self) -> None:
        await self.accept()
        query = QueryDict(self.scope["query_string"])
        if query.get("format") != FRAME_FORMAT:
            await self.close(RELOAD)
            return
        try:
            table = await self.open_table()
        except TooMany:
            await self.send_error(_("Too many tries. Wait a minute."))
            await self.close(TRY_AGAIN)
            return
        except Exception:
            logger.exception("Could not open a table")
            await self.close(TRY_AGAIN)
            return
        if table is None:
            await self.send_error(_("There is no such room."))
            await self.close(NO_SUCH_ROOM)
            return
        if made_for_someone_else(query, self.user_id):
            # The page's next poll reloads it. Reloading now would loop if sockets get no cookies.
            await self.close(TRY_AGAIN)
            return
        holder = self.user_id or address_in_scope(self.scope)
        if not limits.sockets.take(holder):
            await self.send_error(_("Too many tables are open. Close some."))
            await self.close(TRY_AGAIN)
            return
        self.holder, self.allowance = holder, limits.Allowance()
        self.listening = True
        if table.room.traits.online:
            self.page = presence.Page(uuid4().hex, table.room.pk, self.user_id)
            self.hub.leases.add(self.page)
        self.watched = self.hub.watch(table, self)

    async def open_table(self) -> Table | None:
        """Find the table that was asked for, and note who is asking."""
        return await in_thread(self._find_table, await _with_session(self.scope))

    def _find_table(self, scope: Any) -> Table | None:
        if user := guests.identify(scope["user"], scope["session"]):
            if conduct.suspension_of(user.pk):
                return None
            self.user_id = user.pk
            self.login = Login(user.pk, scope["session"].session_key, user.password)
        return limits.try_code(
            scope["url_route"]["kwargs"]["code"], self.user_id, address_in_scope(scope)
        )

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.listening and self.watched):
            return
        if not self.allowance.spend():
            if self.allowance.flooded:
                self.listening = False
                await self.close(FLOODED)
            else:
                await self.send_error(_("Too many presses. Wait a few seconds."))
            return
        try:
            fields = _fields(text_data)
            if "ping" in fields:
                await self.show("{}")
            elif command := dispatch.move_in(fields, self.user_id):
                with metrics.MOVE_SECONDS.time():
                    await self.watched.take_step(command)
                # The turn already limits how often a move can succeed.
                self.allowance.refund()
            else:
                await in_thread(dispatch.perform, self.watched.code, self.user_id, fields)
        except Refused as refusal:
            await self.send_error(str(refusal))
        except Exception:
            logger.exception("A command failed")
            await self.send_error(_("Something went wrong on our side. Please try again."))

    async def show(self, message: str) -> None:
        # Daphne raises on a socket that is half-way through closing.
        with suppress(Disconnected):
            await self.send(message)

    async def reload(self) -> None:
        # The user is forgotten at once, because a client can take its time over closing.
        self.user_id = self.login = None
        await self.close(RELOAD)

    async def send_error(self, message: str) -> None:
        await self.show(json.dumps({"error": message}))


class EmbedConsumer(TableConsumer):
    """An embedded game's socket. It ignores the session, and goes by the token in its address."""

    async def open_table(self) -> Table | None:
        token = QueryDict(self.scope["query_string"]).get("token", "")
        try:
            table, self.user_id = await in_thread(embed_tokens.redeem, token)
        except embed_tokens.BadToken:
            return None
        return table


async def _with_session(scope: Any) -> Any:
    """Add the session and the user to a copy of the scope, so that no socket keeps them."""
    scope = scope | {"session": SessionStore(sessions.key_in_scope(scope))}
    return scope | {"user": await get_user(scope)}


def _fields(text: str | None) -> dict[str, Any]:
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        raise dispatch.not_understood() from None
    if not isinstance(fields, dict):
        raise dispatch.not_understood()
    return fields
