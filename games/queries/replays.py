from collections.abc import Iterator

from games import history
from games.models import Match
from games.replays import Replay

from .showing import character_of

LATEST = 6
BATCH = 200


def find_match(code: str) -> Match | None:
    return Match.objects.filter(code=code).prefetch_related("players").first()


def replay_of(match: Match) -> Replay:
    """Raises ValueError for a match in progress."""
    if match.finished_at is None:
        raise ValueError("a match in progress has no replay")
    players = tuple(map(character_of, match.players.all()))
    steps = tuple(history.positions(match))
    return Replay(match.code, players, steps, match.finished_at, match.public)


def every_won_match() -> Iterator[Replay]:
    """Oldest first, with one batch in memory at a time."""
    won = Match.objects.filter(finished_at__isnull=False, abandoned=False).order_by("pk")
    return map(replay_of, won.prefetch_related("players").iterator(BATCH))


def latest_public_matches() -> list[Match]:
    won = Match.objects.filter(public=True, finished_at__isnull=False, abandoned=False)
    return list(won.order_by("-pk").prefetch_related("players")[:LATEST])
