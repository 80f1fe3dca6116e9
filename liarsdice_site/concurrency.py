"""Limits how many requests one process handles at once. docs/limits.md lists the limits."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic
from typing import Any, NamedTuple

from cachetools import TTLCache
from django.conf import settings
from django.utils.translation import gettext as _

from accounts import sessions
from accounts.limits import address_in_scope, network_of

# These add up to less than the database pool, so that some connections are left for live games.
PAGES_AT_ONCE, COSTLY_PAGES_AT_ONCE = 7, 2
PAGES_AT_ONCE_AN_ADDRESS = 5
COSTLY_PAGES_WAITING_A_BROWSER = 16
# A time budget allows this share of the time, once its burst has been used up.
SHARE, BURST_SECONDS = 0.2, 1

# The cost of these pages grows with the length of a match, or of a player's history.
COSTLY = re.compile(r"/(embed/)?replays/|/oembed/|/accounts/download/")
REFUSALS = (400, 429)


class Browser(NamedTuple):
    address: str
    session_key: str | None


class Queues:
    """A semaphore for each key that is in use."""

    def __init__(self, at_once: int) -> None:
        self.lengths: Counter[Hashable] = Counter()
        self._at_once = at_once
        self._semaphores: dict[Hashable, asyncio.Semaphore] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        self.lengths[key] += 1
        try:
            async with self._semaphores.setdefault(key, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self.lengths[key] -= 1
            if not self.lengths[key]:
                del self.lengths[key], self._semaphores[key]


class TimeBudgets:
    """A token bucket of working time for each key."""

    def __init__(self) -> None:
        self._free_at: TTLCache[Hashable, float] = TTLCache(maxsize=10_000, ttl=60)

    def spend(self, key: Hashable, seconds: float) -> None:
        full = monotonic() - BURST_SECONDS / SHARE
        # A page that took longer than the burst was waiting for something, and not working.
        cost = min(seconds, BURST_SECONDS) / SHARE
        self._free_at[key] = max(self._free_at.get(key, full), full) + cost

    async def wait(self, key: Hashable) -> None:
        await asyncio.sleep(self._free_at.get(key, 0) - monotonic())


class ConcurrencyLimit:
    """ASGI middleware that queues requests, first by IP address and then in one shared queue.

    Without it Django would start a thread for every request at once, and those left waiting for a
    database connection would time out. Costly pages have separate queues, so they never hold up the
    others.
    """

    def __init__(self, inner: Any) -> None:
        self.inner = inner
        self._places = asyncio.Semaphore(PAGES_AT_ONCE)
        self._addresses = Queues(PAGES_AT_ONCE_AN_ADDRESS)
        self._costly_places = asyncio.Semaphore(COSTLY_PAGES_AT_ONCE)
        self._costly_addresses, self._costly_browsers = Queues(1), Queues(1)
        self._costly_budgets, self._browser_budgets = TimeBudgets(), TimeBudgets()
        self._running: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        task = asyncio.create_task(self._in_turn(scope, receive, send))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # Daphne cancels a request when its client disconnects, which would stop Django from
        # returning its database connection. Shield it: Django sees the disconnect and stops by
        # itself.
        await asyncio.shield(task)

    async def _in_turn(self, scope: Any, receive: Any, send: Any) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if path.startswith(settings.STATIC_URL) or path in ("/healthz", "/metrics"):
            await self.inner(scope, receive, send)
        elif COSTLY.match(path):
            await self._costly_page(scope, receive, send)
        else:
            await self._ordinary_page(scope, receive, send)

    async def _ordinary_page(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_and_note(message: dict[str, Any]) -> None:
            # A browser that keeps being refused, or starting and leaving games, is slowed down.
            if "status" in message and (message["status"] in REFUSALS or starts_or_leaves):
                self._browser_budgets.spend(browser, monotonic() - began)
            await send(message)

        browser = _browser(scope)
        # Requests with no session are exempt, since a group's first visits from one address would
        # look like one browser's.
        starts_or_leaves = browser.session_key and scope["path"].endswith(("/play/", "/leave/"))
        await self._browser_budgets.wait(browser)
        async with self._addresses.turn(browser.address), self._places:
            began = monotonic()
            await self.inner(scope, receive, send_and_note)

    async def _costly_page(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_and_make_way(message: dict[str, Any]) -> None:
            # Free the shared slots once the response starts, so that a long download delays only
            # its own browser.
            if message["type"] == "http.response.start":
                await shared_turn.aclose()
            await send(message)

        browser = _browser(scope)
        if self._costly_browsers.lengths[browser] >= COSTLY_PAGES_WAITING_A_BROWSER:
            await _refuse(send)
            return
        async with self._costly_browsers.turn(browser), AsyncExitStack() as shared_turn:
            await shared_turn.enter_async_context(self._costly_turn(browser.address))
            await self.inner(scope, receive, send_and_make_way)

    @asynccontextmanager
    async def _costly_turn(self, address: str) -> AsyncIterator[None]:
        async with self._costly_addresses.turn(address):
            await self._costly_budgets.wait(address)
            async with self._costly_places:
                began = monotonic()
                yield
                self._costly_budgets.spend(address, monotonic() - began)


def _browser(scope: Any) -> Browser:
    return Browser(network_of(address_in_scope(scope)), sessions.key_in_scope(scope))


async def _refuse(send: Any) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"retry-after", b"5")]
    text = _("Too many of your pages are waiting. Try again in a few seconds.")
    await send({"type": "http.response.start", "status": 429, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
