"""Many tables at the pace of real people, with the site's pauses on and Hard bots at half."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from random import Random
from time import perf_counter
from typing import Any

from asgiref.sync import sync_to_async
from websockets.asyncio.client import ClientConnection

from games.models import Match, Move

from .driver import Table
from .measuring import Figures, percentiles, settle
from .seating import SEATS, seat_room
from .stack import Stack

THINKING_SECONDS = (3, 7)
# A seated player's page pings after this much quiet, in static/js/table/socket.js.
QUIET_SECONDS = 2.5
# Matches start at a random turn up to this, so that some of them end and are paid during the run.
LATEST_START = 100
QUANTITY = re.compile(r'max=\\"(\d+)\\" value=\\"(\d+)')
FACE = re.compile(r'name=\\"face\\" value=\\"(\d)\\"[^>]* checked')


class PacedTable(Table):
    """Each person thinks, and then makes the smallest raise or calls a bid that has grown high."""

    def __init__(self, *args: Any, random: Random) -> None:
        super().__init__(*args)
        self._random, self._changed = random, asyncio.Event()
        self._choices: dict[int, dict[str, object]] = {}

    async def play(self, samples: list[float]) -> None:
        while True:
            self._changed.clear()
            if not (self.over or any(self.my_turn)) or len(set(self.turns)) > 1:
                await self._changed.wait()
                continue
            await asyncio.sleep(self._random.uniform(*THINKING_SECONDS))
            if self.over:
                await self.rematch()
                continue
            seat, start = self.my_turn.index(True), perf_counter()
            fields = self._choices[seat] | {"turn": self.turns[seat]}
            samples.append(1000 * (await self.send([seat], fields) - start))

    async def messages(self, socket: ClientConnection) -> AsyncIterator[str | bytes]:
        while True:
            try:
                async with asyncio.timeout(QUIET_SECONDS):
                    message = await socket.recv()
            except TimeoutError:
                await socket.send(json.dumps({"ping": True}))
            else:
                yield message

    def on_frame(self, seat: int, frame: str) -> None:
        super().on_frame(seat, frame)
        if 'id=\\"picker' in frame:
            self._choices[seat] = {"action": "liar"}
            if (dice := QUANTITY.search(frame)) and (face := FACE.search(frame)):
                in_play, quantity = map(int, dice.groups())
                if quantity <= 1 + in_play // 4:
                    self._choices[seat] = {"action": "bid", "quantity": quantity, "face": face[1]}
        self._changed.set()


async def paced(stack: Stack, count: int = 500, seconds: int = 60) -> Figures:
    """Half of the tables seat four people, and half seat one person and three Hard bots."""
    await asyncio.to_thread(stack.restart_webs, 1, LIARSDICE_PACE=1)
    random, samples, tables = Random(1), list[float](), []
    async with asyncio.TaskGroup() as group:
        playing = []
        for number, turns in enumerate(random.choices(range(LATEST_START), k=count)):
            seating = await sync_to_async(seat_room)(bots=number % 2 * (SEATS - 1), turns=turns)
            tables.append(PacedTable(stack.first.url, seating, random=random))
            await tables[-1].open()
            playing.append(group.create_task(tables[-1].play(samples)))
        await settle()
        samples.clear()
        finished = Match.objects.exclude(finished_at=None)
        moves, matches, cpu = await Move.objects.acount(), await finished.acount(), stack.cpu_ms()
        await asyncio.sleep(seconds)
        figures = percentiles(samples) | {
            "tables": count,
            "moves_a_second": round((await Move.objects.acount() - moves) / seconds),
            "matches_ended": await finished.acount() - matches,
            "cores": round((sum(stack.cpu_ms().values()) - sum(cpu.values())) / seconds / 1000, 2),
            "web_mib": round(stack.web_mib()),
        }
        for task in playing:
            task.cancel()
    for table in tables:
        await table.close()
    await asyncio.to_thread(stack.restart_webs, 1, LIARSDICE_PACE=0)
    return figures
