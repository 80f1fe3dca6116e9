"""Fills the database with finished matches, as a busy site's would be."""

from django.db import connection, transaction
from django.utils import timezone

from games.models import Match, Move, Room, Round
from games.models.cups import Cup

from .seating import SEATS

BATCH, ROUNDS, BIDS = 500, 5, 5


def grow_to(matches: int) -> None:
    """They only take up room, and would not replay."""
    while Match.objects.count() < matches:
        _add_batch()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")


def stop_all() -> None:
    """So that one scenario's clocks do not run on into the next."""
    Match.objects.update(due_at=None)


@transaction.atomic
def _add_batch() -> None:
    rooms = Room.objects.bulk_create(
        Room(kind=Room.Kind.QUICK, turn_seconds=30) for _ in range(BATCH)
    )
    matches = Match.objects.bulk_create(
        Match(room=room, seats=SEATS, opener=0, finished_at=timezone.now(), graded=True)
        for room in rooms
    )
    rounds = Round.objects.bulk_create(
        Round(match=match, number=number, opener=0) for match in matches for number in range(ROUNDS)
    )
    Cup.objects.bulk_create(Cup(round_id=each.pk, seat=0, faces="12345") for each in rounds)
    Move.objects.bulk_create(
        Move(round_id=each.pk, turn=turn, seat=0, kind=Move.Kind.BID, quantity=1, face=2)
        for each in rounds
        for turn in range(BIDS)
    )
