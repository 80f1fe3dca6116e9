"""Scores each table once, whether its game was won, abandoned or stopped."""

from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.actions import flow, steps
from games.actions.changes import lock_table
from games.actions.sweeps import sweep
from games.models import Room
from games.queries.tables import read_game
from games.table import Game
from tournaments import scoring
from tournaments.models import Heat, Seating, Stage


def score(game: Game) -> None:
    """The settlement step that gives a tournament's table its points. The room is locked."""
    unscored = Heat.objects.filter(match=game.match, scored_at=None)
    if not (game.match.room.traits.dealt and unscored.update(scored_at=timezone.now())):
        return
    points = scoring.points_at(game.position)
    for player in game.players:
        result = {"points": points[player.seat], "dice_kept": game.position.dice[player.seat]}
        Seating.objects.filter(player=player).update(**result)


def stop_all() -> None:
    """Stop the tables whose round has been closed, and score those that no settlement will."""
    closed = Q(match__finished_at=None) & ~Q(tournament__stage=Stage.PLAYING)
    heats = Heat.objects.filter(closed | Q(match__abandoned=True), scored_at=None)
    sweep(Room.objects.filter(pk__in=heats.values("match__room")), stop)


@transaction.atomic
def stop(code: str) -> None:
    table = lock_table(code)
    if table.live_game:
        by_moderator = Heat.objects.filter(
            match__room=table.room, tournament__stopped=True
        ).exists()
        steps.store(steps.decide(table, partial(flow.abandon, aborted=by_moderator)))
    if abandoned := table.room.matches.filter(abandoned=True).first():
        score(read_game(abandoned))
