"""Downloads a user's data, or their match records. Both are streamed, to keep memory use flat."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from functools import partial
from time import monotonic

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_safe

from accounts.decorators import player_required
from accounts.models import User
from games.batches import rest_after
from games.queries import download
from games.queries.replays import every_won_match
from games.replays.record import record_of

_dumps = partial(json.dumps, cls=DjangoJSONEncoder, ensure_ascii=False)
# A process works on one download at a time, so that many slow the games no more than one does.
_turn = asyncio.Lock()


@require_safe
@player_required
def your_data(request: HttpRequest, user: User) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _paced(_parts(user)),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="liars-dice.json"'},
    )


@require_safe
@player_required
def your_records(request: HttpRequest, user: User) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _paced(f"{_dumps(record_of(replay))}\n" for replay in every_won_match(played_by=user)),
        content_type="application/jsonl",
        headers={"Content-Disposition": 'attachment; filename="liars-dice-records.jsonl"'},
    )


def _parts(user: User) -> Iterator[str]:
    """Yield the JSON in pieces, with each ledger entry and each match on its own line."""
    yield _dumps(download.summary(user), indent=1).removesuffix("\n}")
    lists = {"ledger": download.ledger_batches(user), "matches": download.match_batches(user)}
    for name, batches in lists.items():
        yield f',\n "{name}": ['
        separator = ""
        for batch in filter(None, batches):
            yield separator + ",".join(f"\n  {_dumps(row)}" for row in batch)
            separator = ","
        yield "\n ]"
    yield "\n}\n"


async def _paced(parts: Iterator[str]) -> AsyncIterator[str]:
    """Yield the parts with a rest after each, holding no database connection while waiting."""
    await sync_to_async(close_old_connections)()
    while True:
        async with _turn:
            began = monotonic()
            part = await database_sync_to_async(lambda: next(parts, None))()
            await asyncio.sleep(rest_after(began))
        if part is None:
            return
        yield part
