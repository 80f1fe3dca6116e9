"""How async code reaches the ORM."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run database work on the thread pool. Channels' default would queue it all on one thread."""
    return await database_sync_to_async(function, thread_sensitive=False)(*args, **kwargs)
