import asyncio

from liarsdice_site.crowds import PAGES_AT_ONCE, TakeTurns


def test_an_abandoned_request_keeps_its_place_until_it_has_wound_up():
    began, ended, stall = [], [], asyncio.Event()

    async def pages(scope, receive, send):
        began.append(scope["path"])
        await stall.wait()
        ended.append(scope["path"])

    async def visit():
        site = TakeTurns(pages)
        paths = ["/left/"] * PAGES_AT_ONCE + ["/waiting/", "/healthz"]
        *left, waiting, _ = [asyncio.create_task(site({"path": p}, None, None)) for p in paths]
        await asyncio.sleep(0.05)
        for request in left:
            request.cancel()
        await asyncio.sleep(0.05)
        assert began == ["/left/"] * PAGES_AT_ONCE + ["/healthz"]
        stall.set()
        await waiting
        assert sorted(ended) == sorted(paths)

    asyncio.run(visit())
