"""Composes a year of daily puzzles and checks each, for docs/challenges.md. A fault fails it."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, median
from time import perf_counter

from daily.composing import CLEAR, POSITIONS, SURPRISES, compose, obvious
from daily.deals import Deal
from games.rules import Call, Move

STAND_INS: dict[str, Callable[[Deal], Move]] = {
    "always calls": lambda deal: Call.LIAR,
    "always makes the least raise": lambda deal: deal.position.raises[0],
    "goes by its own dice": lambda deal: obvious(deal.view),
}


def faults_in(deals: Sequence[Deal]) -> Iterator[str]:
    if len(set(deals)) != POSITIONS:
        yield f"it has {len(set(deals))} different positions"
    for number, deal in enumerate(deals, 1):
        if _lead(deal) < CLEAR:
            yield f"position {number} has no clear answer"
            return
    if (calls := sum(deal.evaluation.best is Call.LIAR for deal in deals)) not in (2, 3):
        yield f"it has {calls} calls"
    if sum(deal.evaluation.best != obvious(deal.view) for deal in deals) < SURPRISES:
        yield "its answers are too obvious"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    puzzles, seconds = [], []
    for day in range(parser.parse_args().days):
        began = perf_counter()
        puzzles.append(compose(Random(day)))
        seconds.append(perf_counter() - began)
    deals = [deal for puzzle in puzzles for deal in puzzle]
    calls = [deal for deal in deals if deal.evaluation.best is Call.LIAR]
    raises = [deal for deal in deals if deal.evaluation.best is not Call.LIAR]
    leads = list(map(_lead, deals))
    print(f"{len(puzzles)} days, {len(set(deals))} different positions, {len(calls)} calls")
    print(f"lead of the best move: least {min(leads):.3f}, median {median(leads):.3f}")
    print(f"the bid was a lie: {_lies(calls):.0%} where it calls, {_lies(raises):.0%} elsewhere")
    print(f"seconds to compose: median {median(seconds):.2f}, most {max(seconds):.2f}")
    for name, choose in STAND_INS.items():
        print(f"{name}: {POSITIONS * fmean(deal.points(choose(deal)) for deal in deals):.0f}")
    faults = [
        f"day {day}: {fault}" for day, each in enumerate(puzzles) for fault in faults_in(each)
    ]
    sys.exit("\n".join(faults) or 0)


def _lead(deal: Deal) -> float:
    best, second, *_rest = sorted(deal.evaluation.risks.values())
    return second - best


def _lies(deals: Sequence[Deal]) -> float:
    """The share of these standing bids that the dice made false."""
    ends = (deal.position.after_call(0, Call.LIAR, deal.hands) for deal in deals)
    return fmean(end.reveals[-1].caller_was_right for end in ends)


if __name__ == "__main__":
    main()
