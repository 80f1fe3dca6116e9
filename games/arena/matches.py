from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from games.bots import Policy, draw
from games.rules import FACES, Perspective, Position, Rules
from games.rules.state import State

Entrant = Callable[[Perspective], Policy]
Z_95 = 1.96


class Forfeit(Exception):
    """An entrant has lost the match by its own fault. The message says how."""


class Outcome(NamedTuple):
    """The result of one match. Entrants are identified by their index in the line-up."""

    winner: int
    forfeits: dict[int, str]


def play(entrants: Sequence[Entrant], rules: Rules, matches: int, seed: int) -> Iterator[Outcome]:
    """Play the matches and yield their outcomes.

    Seat 0 opens each match, and the entrants move round one seat between matches.
    """
    random, count = Random(seed), len(entrants)
    order = list(range(count))
    for number in range(matches):
        # The order of play matters too, so it is shuffled after each full rotation.
        if number % count == 0:
            random.shuffle(order)
        seated = [order[(seat + number) % count] for seat in range(count)]
        state, forfeits = State(Position.start(rules, count, opener=0)), {}
        while not state.position.over:
            seat = state.position.to_move
            if seat is None:
                state = state.roll(random.choices(FACES, k=dice) for dice in state.position.dice)
                continue
            try:
                policy = entrants[seated[seat]](state.perspective(seat))
            except Forfeit as fault:
                state, forfeits[seated[seat]] = state.leave(seat), str(fault)
            else:
                state = state.play(seat, draw(policy, random))
        yield Outcome(seated[state.position.still_in[0]], forfeits)


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4)
    middle, scale = wins + Z_95**2 / 2, matches + Z_95**2
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)
