"""Grades moves by what they cost, going by what the mover knew and never by how they turned out."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import exp
from statistics import fmean

from games.progression.bluffing import is_bluff
from games.rules import MAX_SEATS, Bid, Move, Perspective, Position, Raise, Reveal

from .evaluation import Evaluation, evaluate_all

# The evaluator cannot tell moves apart whose risks are closer than this, so this much is forgiven.
NOISE = 0.1
# This sets how fast accuracy falls. It changes no ranking.
STRICTNESS = 2


class Mark(StrEnum):
    GOOD_CALL = "good-call"
    BLUFF = "bluff"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# A move earns the first of these marks whose cost it exceeds.
COSTLY = {Mark.BLUNDER: 0.4, Mark.MISTAKE: 0.22, Mark.SLIP: NOISE}


@dataclass(frozen=True)
class Decision:
    """A move, with the evaluation of what its maker saw beforehand."""

    evaluation: Evaluation
    move: Move
    auto: bool = False

    @property
    def view(self) -> Perspective:
        return self.evaluation.view

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def turn(self) -> int:
        return self.view.position.turn + 1

    @property
    def bid(self) -> Bid:
        """The bid that this move made or called."""
        return self.move if isinstance(self.move, Bid) else self.view.position.bids[-1].bid

    @cached_property
    def cost(self) -> float:
        return self.evaluation.cost(self.move)

    @property
    def costly(self) -> bool:
        return not self.auto and self.cost > NOISE

    @property
    def mark(self) -> Mark | None:
        if self.auto:
            return None
        if self.costly:
            return next(mark for mark, least in COSTLY.items() if self.cost > least)
        doubtful = self.evaluation.chance(self.bid) < 0.5
        if isinstance(self.move, Bid):
            return Mark.BLUFF if doubtful and is_bluff(self.view.chance(self.move)) else None
        # A call on a likely bid can be the best move left, but it earns no praise.
        return Mark.GOOD_CALL if doubtful or self.move.exact else None


def decisions(
    steps: Sequence[Position], seats: Container[int] = range(MAX_SEATS)
) -> list[Decision]:
    """The moves of these seats in consecutive steps of a match.

    A round that nobody called is left out, because a grade would give away its dice.
    """
    made = [(view, move, auto) for view, move, auto in _moves(steps) if view.seat in seats]
    evaluations = evaluate_all([view for view, _move, _auto in made])
    return [
        Decision(evaluation, move, auto)
        for evaluation, (_view, move, auto) in zip(evaluations, made, strict=True)
    ]


def accuracy(made: Sequence[Decision], seat: int) -> float | None:
    """A seat's accuracy from 0 to 100, or None if it made no move of its own.

    Costs are added up by round, so that a run of easy bids cannot hide a bad call. They count for
    more at a larger table, where a seat's fair share of the round's risk is smaller.
    """
    by_round: dict[int, float] = defaultdict(float)
    for each in made:
        if each.seat == seat and not each.auto:
            position = each.view.position
            by_round[position.round] += max(each.cost - NOISE, 0) * len(position.still_in)
    return round(100 * exp(-STRICTNESS * fmean(by_round.values())), 1) if by_round else None


def _moves(steps: Sequence[Position]) -> Iterator[tuple[Perspective, Move, bool]]:
    hands = {reveal.round: reveal.hands for reveal in steps[-1].reveals}
    for before, after in pairwise(steps):
        match after.event:
            case Raise(seat=seat, bid=move, auto=auto) | Reveal(caller=seat, call=move, auto=auto):
                if cups := hands.get(before.round):
                    yield Perspective(before, seat, cups[seat]), move, auto
