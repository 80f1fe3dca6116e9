"""Starts a round for the largest party, whose people all come from one address."""

import asyncio
import re
from time import perf_counter
from typing import NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect

from games.rendering.table import FRAME_FORMAT
from tournaments.models import MOST_PEOPLE

from .driver import PATIENCE_SECONDS
from .measuring import Figures
from .stack import Stack

TABLE = re.compile(r'data-table=\\"([^\\]+)')


class Phone(NamedTuple):
    url: str
    http: httpx.AsyncClient

    async def post(self, address: str, **fields: str) -> httpx.Response:
        await self.http.get(address)
        fields["csrfmiddlewaretoken"] = self.http.cookies["csrftoken"]
        return (await self.http.post(address, data=fields)).raise_for_status()

    async def open_socket(self, address: str) -> ClientConnection:
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        socket = await connect(
            f"{self.url.replace('http', 'ws')}/ws{address}?format={FRAME_FORMAT}",
            additional_headers={"Cookie": cookies, "Origin": self.url},
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE_SECONDS,
        )
        assert '"html"' in str(await socket.recv())
        return socket


async def tournament(stack: Stack) -> Figures:
    """Time the joining, and each round from the press until every phone is told, and seated."""
    url = stack.first.url
    # The site speaks plain HTTP, and loading certificates for each phone is slow.
    organiser, *phones = (
        Phone(
            url,
            httpx.AsyncClient(
                base_url=url, follow_redirects=True, trust_env=False, timeout=120, verify=False
            ),
        )
        for _ in range(MOST_PEOPLE + 1)
    )
    address = (await organiser.post("/tournaments/")).url.path
    began = perf_counter()
    await asyncio.gather(*(phone.post(address, action="join") for phone in phones))
    figures: Figures = {"join_seconds": round(perf_counter() - began, 1), "rounds": []}

    for number in (1, 2, 3):
        sockets = await asyncio.gather(*(phone.open_socket(address) for phone in phones))
        before = stack.cpu_ms()["web"]
        times = await _start_round(organiser, address, number, phones, sockets)
        web_cpu = round((stack.cpu_ms()["web"] - before) / 1000, 1)
        figures["rounds"].append(times | {"web_cpu_seconds": web_cpu})
        await organiser.post(address, action="pause")
        await organiser.post(address, action=f"call-time {number}", confirmed="")
        while "Counting the points" in (await organiser.http.get(address)).text:
            await asyncio.sleep(0.5)
    return figures


async def _start_round(
    organiser: Phone,
    address: str,
    number: int,
    phones: list[Phone],
    sockets: list[ClientConnection],
) -> Figures:
    async def go_to_table(phone: Phone, socket: ClientConnection) -> tuple[float, float]:
        while not (table := TABLE.search(str(await socket.recv()))):
            pass
        told = perf_counter()
        await socket.close()
        assert 'class="hand"' in (await phone.http.get(table[1])).text
        await (await phone.open_socket(table[1])).close()
        return told, perf_counter()

    began = perf_counter()
    async with asyncio.timeout(120):
        pressed = asyncio.create_task(organiser.post(address, action=f"deal {number}"))
        times = await asyncio.gather(*map(go_to_table, phones, sockets))
        await pressed
    told, seated = (round(max(each) - began, 2) for each in zip(*times, strict=True))
    return {"told_seconds": told, "seated_seconds": seated}
