"""The sockets of a room's page and of an embedded game."""

from typing import Any
from uuid import uuid4

from django.utils.translation import gettext_lazy as _

from games import dispatch, metrics
from games.access import embed_tokens, limits
from games.actions import presence
from games.sockets import PageConsumer
from games.table import Table
from games.threads import in_thread


class TableConsumer(PageConsumer[Table]):
    """Presses come in, and the hub's frames go out."""

    not_found = _("There is no such room.")
    page: presence.Page | None = None

    def find(self, code: str, address: str) -> Table | None:
        return limits.try_code(code, self.user_id, address)

    def watch(self, subject: Table) -> None:
        self.on_big_screen = "screen" in self.query
        if subject.room.traits.online:
            self.page = presence.Page(uuid4().hex, subject.room.pk, self.user_id)
            self.hub.leases.add(self.page)
        self.watched = self.hub.watch(subject, self)

    def unwatch(self) -> None:
        if self.page:
            self.hub.leases.discard(self.page)
        self.hub.unwatch(self.watched, self)

    async def press(self, fields: dict[str, Any]) -> None:
        if command := dispatch.move_in(fields, self.user_id):
            with metrics.MOVE_SECONDS.time():
                await self.watched.take_step(command)
            # The turn already limits how often a move can succeed.
            self.allowance.refund()
        else:
            await in_thread(dispatch.perform, self.watched.code, self.user_id, fields)


class EmbedConsumer(TableConsumer):
    """An embedded game's socket. It ignores the session, and goes by the token in its address."""

    async def open(self) -> Table | None:
        try:
            table, self.user_id = await in_thread(embed_tokens.redeem, self.query.get("token", ""))
        except embed_tokens.BadToken:
            return None
        return table
