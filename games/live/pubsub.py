"""Tells other processes that a room has changed, through the channel layer if there is one.

Only a room's code and version, or a user's id, travel. Delivery is at most once and Redis may be
down, so nothing depends on it: the hub's heartbeat finds whatever was missed.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)


EVERY_PROCESS = "everyone"
SEND_SECONDS = 2


def tell(code: str, version: int) -> None:
    if get_channel_layer():
        async_to_sync(_send_change)(code, version)


def tell_of_notice(user_id: int) -> None:
    async_to_sync(_send)(EVERY_PROCESS, {"type": "user.notified", "user": user_id})


async def _send(group: str, message: dict[str, Any]) -> None:
    if layer := get_channel_layer():
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await layer.group_send(group, message)
        except (RedisError, TimeoutError) as error:
            logger.warning("Could not tell other processes of a change: %r", error)


async def _send_change(code: str, version: int) -> None:
    await _send(_group(code), {"type": "table.changed", "code": code, "version": version})


class Outbox:
    """For the event loop, which must not wait for Redis. It keeps each room's latest version."""

    def __init__(self) -> None:
        self._versions: dict[str, int] = {}
        self._task: asyncio.Task[None] | None = None

    def tell(self, code: str, version: int) -> None:
        self._versions[code] = version
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # This process's own sockets are written to first.
        await asyncio.sleep(0.001)
        while self._versions:
            versions, self._versions = self._versions, {}
            for code, version in versions.items():
                await _send_change(code, version)


outbox = Outbox()


class Listener:
    """One channel for the whole process, in the group of each room that it shows."""

    def __init__(
        self, on_change: Callable[[str, int], None], on_notice: Callable[[int], None]
    ) -> None:
        self._on_change, self._on_notice = on_change, on_notice
        self._channel = ""
        self._opening = asyncio.Lock()

    async def follow(self, codes: Iterable[str]) -> None:
        """Costs nothing for a room that is already followed, so it also serves as the retry."""
        if layer := get_channel_layer():
            try:
                async with self._opening:
                    if not self._channel:
                        self._channel = await layer.new_channel()
                        self._task = asyncio.create_task(self._listen())
                for group in (EVERY_PROCESS, *map(_group, codes)):
                    await layer.group_add(group, self._channel)
            except RedisError as error:
                logger.warning("Could not follow other processes: %s", error)

    async def unfollow(self, code: str) -> None:
        if layer := get_channel_layer():
            try:
                await layer.group_discard(_group(code), self._channel)
            except RedisError as error:
                logger.warning("Could not stop following a room: %s", error)

    async def _listen(self) -> None:
        while layer := get_channel_layer():
            message = await layer.receive(self._channel)
            if "user" in message:
                self._on_notice(message["user"])
            else:
                self._on_change(message["code"], message["version"])


def _group(code: str) -> str:
    return f"room.{code}"
