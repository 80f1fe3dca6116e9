"""Plays matches and tournaments while each part is killed in turn, and checks for any loss."""

import json
import re
from collections import Counter
from contextlib import ExitStack, contextmanager
from random import Random
from time import sleep

from tests.support.processes import wait_until
from tests.support.services import redis_process, run_postgresql
from tests.support.sites import Site

from .party import Party
from .players import Player

TIMING = {"LIARSDICE_PACE": 0.02, "LIARSDICE_TURN_SECONDS": 2}
# Connections are meant to fail here. A traceback that ends in one of these is a bug.
BUG = re.compile(
    r"^[\w.]*\b(?:Assertion|Attribute|Index|Integrity|Key|Type|Value)Error\b.*\n(?!\n)", re.M
)


def in_production(folder, tables, laps, seed, **settings):
    with ExitStack() as running:
        postgresql = running.enter_context(run_postgresql(durable=True))
        redis = running.enter_context(redis_process(folder))
        first = Site(
            folder,
            DATABASE_URL=f"postgresql://postgres@127.0.0.1:{postgresql.port}/postgres",
            REDIS_URL=f"redis://127.0.0.1:{redis.port}/0",
            SECRET_KEY="only for tests",
            **TIMING,
            **settings,
        )
        webs = [running.enter_context(_started(web)) for web in (first, first.twin())]
        worker, beat, _second_beat = (
            running.enter_context(first.celery(role)) for role in ("worker", "beat", "beat")
        )
        figures = _weather(webs, [webs[0], worker, beat, redis, postgresql], tables, laps, seed)
        for part in (*webs, worker):
            assert not BUG.search(part.output), part.output
        return figures


def in_embedded_mode(folder, tables, laps, seed):
    with Site(folder, **TIMING) as site:
        return _weather([site], [site], tables, laps, seed)


@contextmanager
def _started(site):
    """Unlike the site's own block, this one lets it log errors."""
    site.start()
    try:
        yield site
    finally:
        site.stop()


def _weather(webs, parts, tables, laps, seed):
    random, site, players = Random(seed), webs[0], []
    for number in range(tables):
        people = site.game_of(["Ana", "Ben"], choices=["add-bot easy"] * (number % 2))
        for visitor, web in zip(people, webs * 2, strict=False):
            players.append(Player(visitor, web.url, seed))
            players[-1].start()
    party = Party(webs, seed)
    everyone = players + party.entrants
    try:
        for part in parts * laps:
            _wait_for_moves(players, random.randint(8, 20))
            party.keep_playing()
            part.stop()
            sleep(random.uniform(0.2, 1.5))
            part.start()
        _wait_for_moves(players, 10)
        for player in players:
            player.wants_more = False
        sleep(1.5)
        wait_until(lambda: party.over and _is_calm(site, players), seconds=120, pause=0.5)
        assert all(player.is_alive() for player in everyone)
    finally:
        for player in everyone:
            player.running = False
    return _audit(site, everyone) | party.audit() | {"kills": len(parts) * laps}


def _wait_for_moves(players, count):
    """So that each fault strikes games that are moving again."""

    def seen():
        return len(set().union(*(each.seen.copy() for each in players)))

    before = seen()
    wait_until(lambda: seen() >= before + count, seconds=90)


def _is_calm(site, players):
    """Every match has finished and been paid, and every client has caught up by itself."""
    if site.query("SELECT 1 FROM games_match WHERE finished_at IS NULL OR awaiting_payment"):
        return False
    versions = {
        f"/rooms/{code}/": at for code, at in site.query("SELECT code, version FROM games_room")
    }
    return all(each.frame.get("version") == versions[each.visitor.room] for each in players)


def _audit(site, players):
    rows = site.query(
        "SELECT r.match_id, turn, quantity, face, NOT auto AND bot = '' FROM games_move m "
        "JOIN games_round r ON r.id = round_id "
        "JOIN games_player p ON p.match_id = r.match_id AND p.seat = m.seat"
    )
    stored = {
        (match, turn, quantity and (quantity, face)): pressed
        for match, turn, quantity, face, pressed in rows
    }
    seen, sent = (
        set().union(*(getattr(each, name) for each in players)) for name in ("seen", "sent")
    )
    assert len(seen) > len(stored) / 2
    assert seen <= stored.keys(), "a move that someone saw is missing"
    assert len({move[:2] for move in stored}) == len(rows), "a turn has two moves"
    assert {move for move, pressed in stored.items() if pressed} <= sent, "a move was applied twice"

    records = {
        each["id"]: each for each in map(json.loads, site.manage("export_matches").splitlines())
    }
    assert len(records) == len(site.query("SELECT 1 FROM games_match"))
    seats = site.query(
        "SELECT code, m.id, seat, place, user_id FROM games_player JOIN games_match m ON "
        "m.id = match_id"
    )
    assert all(
        records[code]["players"][seat]["place"] == place for code, _, seat, place, _ in seats
    )

    owed = [
        (f"match:{match}", user)
        for code, match, seat, _, user in seats
        if user and _earns(records[code], seat)
    ]
    assert owed
    paid = site.query("SELECT source, user_id FROM accounts_ledgerentry WHERE reason = 'played'")
    assert sorted(paid) == sorted(owed)
    played = Counter(user for *_, user in seats if user)
    assert dict(site.query("SELECT user_id, matches FROM games_career")) == played
    site.manage("check_ledger")
    return {
        "matches": len(records),
        "moves": len(rows),
        "moves_seen": len(seen),
        "rewards": len(paid),
    }


def _earns(record, seat):
    automatic = [
        move["auto"] for each in record["rounds"] for move in each["moves"] if move["seat"] == seat
    ]
    return 2 * sum(automatic) <= len(automatic)
