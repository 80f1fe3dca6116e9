from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

from games.bots import Policy, draw
from games.rules import FACES, Perspective, Position, Rules
from games.rules.state import State

Entrant = Callable[[Perspective], Policy]
Z_95 = 1.96


class Forfeit(Exception):
    """An entrant has lost the match by its own fault. The message says how."""


@runtime_checkable
class Follower(Protocol):
    """An entrant that needs more of a match's past than a Position keeps."""

    def follow(self, steps: Sequence[Position]) -> None:
        """Take the steps of a new match. They grow as it is played."""


class Outcome(NamedTuple):
    """The result of one match. Entrants are identified by their index in the line-up."""

    winner: int
    forfeits: dict[int, str]


class Played(NamedTuple):
    """A whole match. `seated` is the entrant in each seat."""

    outcome: Outcome
    seated: list[int]
    steps: list[Position]


def play(entrants: Sequence[Entrant], rules: Rules, matches: int, seed: int) -> Iterator[Outcome]:
    """Play the matches and yield their outcomes."""
    return (played.outcome for played in play_in_full(entrants, rules, matches, seed))


def play_in_full(
    entrants: Sequence[Entrant], rules: Rules, matches: int, seed: int
) -> Iterator[Played]:
    """Play the matches and yield each with its steps.

    Seat 0 opens each match, and the entrants move round one seat between matches.
    """
    random, count = Random(seed), len(entrants)
    order = list(range(count))
    for number in range(matches):
        # The order of play matters too, so it is shuffled after each full rotation.
        if number % count == 0:
            random.shuffle(order)
        seated = [order[(seat + number) % count] for seat in range(count)]
        steps, forfeits = play_one([entrants[each] for each in seated], rules, random)
        by_entrant = {seated[seat]: fault for seat, fault in forfeits.items()}
        yield Played(Outcome(seated[steps[-1].still_in[0]], by_entrant), seated, steps)


def play_one(
    seats: Sequence[Entrant], rules: Rules, random: Random
) -> tuple[list[Position], dict[int, str]]:
    """Play a match that seat 0 opens. Return its steps, and each forfeit's fault by seat."""
    state, forfeits = State(Position.start(rules, len(seats), opener=0)), {}
    steps: list[Position] = []
    for follower in _followers(seats):
        follower.follow(steps)
    while not state.position.over:
        if (seat := state.position.to_move) is None:
            state = state.roll(random.choices(FACES, k=dice) for dice in state.position.dice)
        else:
            try:
                policy = seats[seat](state.perspective(seat))
            except Forfeit as fault:
                state, forfeits[seat] = state.leave(seat), str(fault)
            else:
                state = state.play(seat, draw(policy, random))
        steps.append(state.position)
    return steps, forfeits


def _followers(entrants: Sequence[object]) -> list[Follower]:
    return [entrant for entrant in entrants if isinstance(entrant, Follower)]


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4)
    middle, scale = wins + Z_95**2 / 2, matches + Z_95**2
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)
