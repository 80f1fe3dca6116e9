import asyncio
import time

import pytest

from liarsdice_site import concurrency

REPLAY = "/replays/X/"


class Crowd:
    """Requests to a site whose pages all stall, until they are let go."""

    def __init__(self, streams=False, status=200):
        self.began, self.statuses, self.stall, self.requests = [], [], asyncio.Event(), []
        self._site, self._streams = concurrency.ConcurrencyLimit(self._page), streams
        self._status = status

    async def ask(self, *paths, address="127.0.0.1", cookie="", root_path=""):
        for path in paths:
            scope = {"path": path, "client": (address, 1), "root_path": root_path}
            scope["headers"] = [(b"cookie", f"sessionid={cookie}".encode())]
            self.requests.append(asyncio.create_task(self._site(scope, None, self._send)))
        await self.settle()

    async def settle(self):
        for _ in range(20):
            await asyncio.sleep(0)

    async def let_go(self):
        self.stall.set()
        await asyncio.wait(self.requests)

    async def _page(self, scope, receive, send):
        self.began.append(scope["path"])
        if not self._streams:
            await self.stall.wait()
        await send({"type": "http.response.start", "status": self._status})
        await self.stall.wait()

    async def _send(self, message):
        self.statuses += [message["status"]] if "status" in message else []


def in_a_loop(test):
    return lambda: asyncio.run(test(Crowd()))


@in_a_loop
async def test_an_abandoned_request_keeps_its_place_until_it_has_wound_up(crowd):
    for number in range(concurrency.MAX_PAGES):
        await crowd.ask("/left/", address=f"127.0.0.{number}")
    for request in crowd.requests:
        request.cancel()
    await crowd.ask("/waiting/", "/healthz")
    assert crowd.began == ["/left/"] * concurrency.MAX_PAGES + ["/healthz"]
    await crowd.let_go()
    assert crowd.statuses == [200] * len(crowd.requests)


@in_a_loop
async def test_one_address_cannot_take_every_place(crowd):
    await crowd.ask(*["/busy/"] * 50)
    await crowd.ask("/", address="127.0.0.2")
    assert crowd.began == ["/busy/"] * concurrency.MAX_PAGES_PER_ADDRESS + ["/"]


@pytest.mark.parametrize(
    ("path", "root_path"),
    [
        ("/accounts/download/", ""),
        ("/replays/X/review/", ""),
        ("/embed/replays/X/", ""),
        ("/oembed/", ""),
        ("/static/replays/X/", "/static"),
    ],
)
def test_costly_pages_go_one_at_a_time_and_hold_up_no_others(path, root_path):
    async def visit(crowd):
        await crowd.ask(*[path] * 8, root_path=root_path)
        await crowd.ask("/")
        await crowd.ask(REPLAY, address="127.0.0.2")
        assert crowd.began == [path, "/", REPLAY]

    asyncio.run(visit(Crowd()))


@in_a_loop
async def test_a_browser_with_too_many_waiting_is_refused_and_its_neighbour_goes_next(crowd):
    await crowd.ask(*[REPLAY] * (concurrency.MAX_COSTLY_QUEUED_PER_BROWSER + 1), cookie="greedy")
    assert crowd.statuses == [429]
    await crowd.ask("/replays/neighbour/", cookie="neighbour")
    await crowd.let_go()
    assert crowd.began[1] == "/replays/neighbour/"


def test_a_download_under_way_keeps_only_its_own_browser_waiting():
    async def visit(crowd):
        await crowd.ask("/accounts/download/", "/accounts/download/", cookie="mine")
        await crowd.ask(REPLAY, cookie="neighbour")
        assert crowd.began == ["/accounts/download/", REPLAY]

    asyncio.run(visit(Crowd(streams=True)))


@pytest.mark.parametrize(("path", "status"), [("/", 429), ("/play/", 302), ("/x/leave/", 302)])
def test_a_browser_that_keeps_at_it_is_slowed_down_alone(monkeypatch, path, status):
    async def visit(crowd):
        await crowd.ask(path, path, cookie="greedy")
        monkeypatch.setattr(concurrency, "monotonic", lambda: time.monotonic() + 1)
        await crowd.let_go()
        await crowd.ask("/again/", cookie="greedy")
        await crowd.ask("/neighbour/", cookie="neighbour")
        assert crowd.began == [path, path, "/neighbour/"]

    asyncio.run(visit(Crowd(status=status)))


def test_a_party_of_newcomers_can_all_start_games(monkeypatch):
    async def visit(crowd):
        await crowd.ask("/play/", "/play/")
        monkeypatch.setattr(concurrency, "monotonic", lambda: time.monotonic() + 1)
        await crowd.let_go()
        await crowd.ask("/play/")
        assert crowd.began == ["/play/"] * 3

    asyncio.run(visit(Crowd(status=302)))


def test_an_address_that_keeps_asking_gets_its_burst_and_then_its_share(monkeypatch):
    async def sleep(seconds):
        nonlocal now
        now += max(seconds, 0)

    async def visit():
        for _ in range(1000):
            await budgets.wait("busy")
            await sleep(0.1)
            budgets.spend("busy", 0.1)
            ends.append(now)
        await budgets.wait("another")

    now, ends, budgets = 0, [], concurrency.TimeBudgets()
    monkeypatch.setattr(concurrency, "monotonic", lambda: now)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    asyncio.run(visit())
    assert ends[9] == pytest.approx(concurrency.BURST_SECONDS)
    assert now == ends[-1] == pytest.approx(100 / concurrency.TIME_SHARE, rel=0.02)
