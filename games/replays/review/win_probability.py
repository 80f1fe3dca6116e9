"""Estimates each seat's chance of winning, and finds the moves that changed it most."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games.replays.replay import Replay
from games.rules import Position, Reveal

MOMENTS = 3


class Moment(NamedTuple):
    """A call or a leave, and what it did to the chances of the seat at stake, or the leaver."""

    position: Position
    seat: int
    before: float
    after: float


def chances_of_winning(dice: tuple[int, ...]) -> list[float]:
    """Each seat's chance of winning, if every round took a die from a random seat still in."""
    return [
        _wins(mine, _still_in(dice[:seat] + dice[seat + 1 :])) for seat, mine in enumerate(dice)
    ]


def turning_points(replay: Replay) -> list[Position]:
    """The positions after the first roll, and after each call and leave."""
    return [replay.steps[0], *(position for position in replay.steps if not position.rolled)]


def deciding_moments(replay: Replay) -> list[Moment]:
    """The calls and leaves that most changed a seat's chances, in the order that they happened."""
    moments = [_moment(*pair) for pair in pairwise(turning_points(replay))]
    moments = [moment for moment in moments if moment.before != moment.after]
    biggest = sorted(moments, key=lambda moment: -round(abs(moment.after - moment.before), 9))
    return sorted(biggest[:MOMENTS], key=lambda moment: moment.position.turn)


def _moment(earlier: Position, position: Position) -> Moment:
    before, after = chances_of_winning(earlier.dice), chances_of_winning(position.dice)
    seat = (
        position.event.at_stake if isinstance(position.event, Reveal) else position.exits[-1].seat
    )
    return Moment(position, seat, before[seat], after[seat])


@cache
def _wins(mine: int, others: tuple[int, ...]) -> float:
    if not mine or not others:
        return float(mine > 0)
    ways = [_wins(mine - 1, others)] + [
        _wins(mine, _still_in((*others[:loser], dice - 1, *others[loser + 1 :])))
        for loser, dice in enumerate(others)
    ]
    return sum(ways) / len(ways)


def _still_in(dice: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(filter(None, dice)))
