"""Plays a table over real sockets: seven rising bids and a call, and a rematch at the end."""

import asyncio
import json
from time import perf_counter

from django.conf import settings
from websockets.asyncio.client import ClientConnection, connect

from .seating import SEATS, Seating

BIDS_A_ROUND = 7
# For when too few dice are left to raise the quantity seven times.
LOW_BIDS = [(1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 2), (2, 3)]
PATIENCE_SECONDS = 30


class Table:
    def __init__(self, url: str, seating: Seating) -> None:
        self.url, self.seating = url, seating
        self.sockets: list[ClientConnection] = []
        self.frames = [""] * SEATS
        self.turns = [""] * SEATS
        self.moves = self.matches = 0
        self._readers: list[asyncio.Task[None]] = []
        self._answered = ""
        self._moved_on: asyncio.Future[float] = asyncio.Future()

    async def open(self) -> None:
        for seat, session in enumerate(self.seating.sessions):
            await self._join(seat, {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session}"})
        await asyncio.wait_for(self._moved_on, PATIENCE_SECONDS)

    async def connect(self, headers: dict[str, str]) -> ClientConnection:
        return await connect(
            f"{self.url.replace('http', 'ws')}/ws/rooms/{self.seating.code}/",
            additional_headers=headers | {"Origin": self.url},
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
        )

    async def add_spectator(self) -> None:
        await self._join(None, {})

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        for socket in self.sockets:
            socket.transport.abort()

    async def move(self) -> float:
        """Milliseconds from sending a move until the last of the four seats has it."""
        if self.over:
            await self._rematch()
        calls, nth = divmod(self.moves, BIDS_A_ROUND + 1)
        fields: dict[str, object] = {"action": "liar", "turn": self.turns[0]}
        if nth < BIDS_A_ROUND:
            enough = 5 * SEATS - calls >= BIDS_A_ROUND
            quantity, face = (nth + 1, 2 + self.moves % 5) if enough else LOW_BIDS[nth]
            fields |= {"action": "bid", "quantity": quantity, "face": face}
        mover = next(seat for seat, frame in enumerate(self.frames) if "data-my-turn" in frame)
        self.moves += 1
        start = perf_counter()
        return 1000 * (await self._send([mover], fields) - start)

    async def next_turn(self) -> float:
        """When every seat had a turn that nobody here made."""
        return await self._send([], {})

    @property
    def over(self) -> bool:
        return "standings" in self.frames[0]

    async def _rematch(self) -> None:
        await self._send(list(range(SEATS)), {"action": "rematch"})
        self.moves, self.matches = 0, self.matches + 1

    async def _send(self, seats: list[int], fields: dict[str, object]) -> float:
        self._answered, self._moved_on = self.turns[0], asyncio.Future()
        for seat in seats:
            await self.sockets[seat].send(json.dumps(fields))
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await self._moved_on

    async def _join(self, seat: int | None, headers: dict[str, str]) -> None:
        socket = await self.connect(headers)
        self.sockets.append(socket)
        self._readers.append(asyncio.create_task(self._read(socket, seat)))

    async def _read(self, socket: ClientConnection, seat: int | None) -> None:
        async for message in socket:
            assert isinstance(message, str)
            if message.startswith('{"error"') and not self._moved_on.done():
                self._moved_on.set_exception(RuntimeError(message))
            elif seat is not None and message.startswith('{"version"'):
                # Parsing each frame would make the driver the bottleneck.
                self.frames[seat], self.turns[seat] = message, message.split('"', 6)[5]
                if self._answered not in self.turns and not self._moved_on.done():
                    self._moved_on.set_result(perf_counter())
