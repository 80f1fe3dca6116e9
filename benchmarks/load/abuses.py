"""What one visitor's worst, and the removal of many guests, cost the other tables."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from multiprocessing import get_context

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import tasks
from games.models import Match, Room
from games.rules import Rules
from tests.support.matches import random_match
from tests.support.replays import longest_match, stored

from .abuser import ABUSES, Target, keep_doing
from .driver import Table
from .measuring import Figures, one_at_a_time, percentiles, tables
from .seating import session_of
from .stack import Stack

TABLES, SECONDS = 10, 15
MATCHES, EXPIRED_GUESTS = 2000, 5000


async def abuses(stack: Stack) -> Figures:
    target, figures = await sync_to_async(_make_target)(stack), {}
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        async with tables(stack, TABLES) as playing:
            await one_at_a_time(playing, seconds=3)
            for name in ABUSES:
                calm, before = await _calm(playing), stack.web_mib()
                answers = process.submit(keep_doing, name, target, SECONDS + 1)
                await asyncio.sleep(1)
                figures[name] = calm | await _disturbed(stack, playing, before)
                figures[name]["answers"] = await asyncio.wrap_future(answers)
    # The games that were left would be played out for minutes yet.
    await Match.objects.filter(deserted=True).aupdate(deserted=False)
    return figures | {"expired_guests": await _removing_guests(stack)}


async def _removing_guests(stack: Stack) -> Figures:
    async with tables(stack, TABLES) as playing:
        calm, before = await _calm(playing), stack.web_mib()
    await sync_to_async(_add_expired_guests)()
    if settings.EMBEDDED:
        # It cleans up when it starts, and then hourly.
        await asyncio.to_thread(stack.restart_webs, 1)
        before = stack.web_mib()
    else:
        tasks.clean_up.delay()
    async with tables(stack, TABLES) as playing:
        figures = calm | await _disturbed(stack, playing, before)
    return figures | {"left": await User.objects.filter(username__startswith="gone:").acount()}


async def _calm(playing: list[Table]) -> Figures:
    return {"calm_p50_ms": percentiles(await one_at_a_time(playing, seconds=5))["p50_ms"]}


async def _disturbed(stack: Stack, playing: list[Table], mib_before: float) -> Figures:
    moving, peak = asyncio.create_task(one_at_a_time(playing, SECONDS)), mib_before
    while not moving.done():
        peak = max(peak, stack.web_mib())
        await asyncio.sleep(0.1)
    return percentiles(moving.result()) | {"growth_mib": round(peak - mib_before)}


def _make_target(stack: Stack) -> Target:
    people = [User.objects.create_user(f"guest:{seat}", guest_name="Old Hand") for seat in range(4)]
    matches = [random_match(Rules(), len(people), seed) for seed in range(20)]
    for number in range(MATCHES):
        with transaction.atomic():
            stored(matches[number % len(matches)], people)
    cookies = {settings.SESSION_COOKIE_NAME: session_of(people[0])}
    return Target(stack.first.url, cookies, stored(longest_match()).get_absolute_url())


def _add_expired_guests() -> None:
    """One in ten played a game against bots."""
    long_ago = timezone.localdate() - timedelta(days=100)
    guests = User.objects.bulk_create(
        User(username=name, username_key=name, guest_name="Sly Cook", last_seen=long_ago)
        for name in map("gone:{}".format, range(EXPIRED_GUESTS))
    )
    states, bot = random_match(Rules(), 2, seed=1), User.objects.create_user("Stand-in")
    for guest in guests[::10]:
        with transaction.atomic():
            stored(states, [guest, bot], Room.Kind.SOLO)
