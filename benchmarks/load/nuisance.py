"""A spectator who floods a table or sends it too much, and comes back each time it is dropped."""

import asyncio
from contextlib import suppress
from itertools import cycle
from time import perf_counter

from websockets.exceptions import ConnectionClosed

from .driver import PATIENCE_SECONDS, Table

EXCESSES = (["{}"] * 600, ["x" * 300_000])
PAUSE_SECONDS = 0.25


async def pester(table: Table, seconds: float) -> int:
    """Returns how many of its sockets the site closed."""
    end, excesses, closed = perf_counter() + seconds, cycle(EXCESSES), 0
    while perf_counter() < end:
        socket = await table.connect({})
        async with asyncio.timeout(PATIENCE_SECONDS):
            with suppress(ConnectionClosed):
                await socket.recv()
                for message in next(excesses):
                    await socket.send(message)
                    # Or the driver's own sending would count as the site's delay.
                    await asyncio.sleep(0)
                while True:
                    await socket.recv()
        closed += 1
        await asyncio.sleep(PAUSE_SECONDS)
    return closed
