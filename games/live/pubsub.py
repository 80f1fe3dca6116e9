"""Carries word between processes, through the channel layer. Embedded mode has none.

Only a room's code and version, or a user's id, travel. Delivery is at most once and Redis may be
down, so nothing depends on it: the hub's regular check finds whatever was missed.
"""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

EVERY_PROCESS = "everyone"
SEND_SECONDS = 2


def send_version(code: str, version: int) -> None:
    if get_channel_layer():
        async_to_sync(_send_version)(code, version)


def send_notice(user_id: int) -> None:
    async_to_sync(_send)(EVERY_PROCESS, {"type": "user.notified", "user": user_id})


class PubSub:
    """A web process's one channel, which is in the group of each room that the process shows."""

    def __init__(self, layer: Any) -> None:
        self._layer, self._channel = layer, ""
        self._opening, self._opened = asyncio.Lock(), asyncio.Event()
        self._unsent: dict[str, int] = {}
        self._queued = asyncio.Event()

    def queue_version(self, code: str, version: int) -> None:
        """Send a room's version without making the event loop wait for Redis."""
        self._unsent[code] = version
        self._queued.set()

    async def send_queued(self) -> None:
        await self._queued.wait()
        # This lets the process write to its own sockets first.
        await asyncio.sleep(0.001)
        self._queued.clear()
        versions, self._unsent = self._unsent, {}
        for code, version in versions.items():
            await _send_version(code, version)

    async def receive(self) -> Any:
        await self._opened.wait()
        return await self._layer.receive(self._channel)

    async def follow(self, codes: Iterable[str]) -> None:
        """Listen for these rooms. It is free for one already followed, so it is also the retry."""
        try:
            async with self._opening:
                self._channel = self._channel or await self._layer.new_channel()
                self._opened.set()
            for group in (EVERY_PROCESS, *map(_group, codes)):
                await self._layer.group_add(group, self._channel)
        except RedisError as error:
            logger.warning("Could not follow other processes: %s", error)

    async def unfollow(self, code: str) -> None:
        try:
            await self._layer.group_discard(_group(code), self._channel)
        except RedisError as error:
            logger.warning("Could not stop following a room: %s", error)


async def _send_version(code: str, version: int) -> None:
    await _send(_group(code), {"type": "table.changed", "code": code, "version": version})


async def _send(group: str, message: dict[str, Any]) -> None:
    if layer := get_channel_layer():
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await layer.group_send(group, message)
        except (RedisError, TimeoutError) as error:
            logger.warning("Could not tell other processes of a change: %r", error)


def _group(code: str) -> str:
    return f"room.{code}"
