"""Tells apart those at one table whose names look alike: "Ana", then "Ana (2)".

Marks are worked out when names are shown, because a name can be changed or erased later. No name
can hold a bracket, so nobody can choose one that looks marked.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from accounts import names

if TYPE_CHECKING:
    from .matches import Player
    from .rooms import Seat


class ShownNames(NamedTuple):
    """The names of a match's players by seat number, and of a room's seats by id."""

    players: dict[int, str]
    seats: dict[int, str]


def tell_apart(players: Iterable["Player"] = (), seats: Iterable["Seat"] = ()) -> ShownNames:
    """Mark namesakes in the order that they sat down. A latecomer changes no player's mark."""
    playing = sorted(players, key=lambda player: (player.arrival or 0, player.seat))
    seated = sorted(seats, key=lambda seat: seat.pk)
    people = [(player.room_seat_id or ("left", player.seat), str(player)) for player in playing]
    shown = iter(_marked((*people, *((seat.pk, seat.name) for seat in seated))))
    return ShownNames(
        {player.seat: next(shown) for player in playing}, {seat.pk: next(shown) for seat in seated}
    )


def without_mark(shown: str) -> str:
    return re.sub(r" \(\d+\)$", "", shown)


def mark(people: Iterable[tuple[Hashable, str]]) -> tuple[str, ...]:
    """Number each (who, name) among its namesakes. Someone who is listed twice has one number."""
    numbers: dict[str, dict[Hashable, int]] = defaultdict(dict)
    shown = []
    for who, name in people:
        namesakes = numbers[names.key(name)]
        number = namesakes.setdefault(who, len(namesakes) + 1)
        shown.append(name if number == 1 else f"{name} ({number})")
    return tuple(shown)


# Every move asks for its table's names, and they seldom change.
_marked = lru_cache(4096)(mark)
