"""Keeps people apart at a public table if one has blocked the other.

It is always the blocker who gives way, so to the other it looks like anyone leaving.
"""

from accounts.models import Block
from games.models import Room, Seat


def has_blocked(user_id: int | None, seats: list[Seat]) -> bool:
    others = [seat.user_id for seat in seats]
    return Block.objects.filter(user=user_id, blocked__in=others).exists()


def unseat_blockers(room: Room, seats: list[Seat]) -> list[Seat]:
    """Unseat each of these who has blocked another, before they play together. Return the rest."""
    staying = seats.copy()
    for seat in seats if room.traits.public else ():
        if has_blocked(seat.user_id, staying):
            staying.remove(seat)
            seat.delete()
    return staying
