"""Composes a year of daily puzzles and checks each, for docs/challenges.md. A fault fails it."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, median
from time import perf_counter

from daily.composing import CLEAR, HOPELESS, POSITIONS, SURPRISES, compose, obvious
from daily.deals import Deal
from games.bots import draw
from games.evaluator import BOTS_AND_COACH, COACH
from games.rules import Bid, Call, Move, Perspective

STAND_INS: dict[str, Callable[[Deal], Move]] = {
    "always calls": lambda deal: Call.LIAR,
    "always makes the least raise": lambda deal: deal.position.raises[0],
    "goes by its own dice": lambda deal: obvious(deal.view),
}


def faults_in(deals: Sequence[Deal]) -> Iterator[str]:
    if len(set(deals)) != POSITIONS:
        yield f"it has {len(set(deals))} different positions"
    for number, deal in enumerate(deals, 1):
        if _lead(deal) < CLEAR or min(deal.evaluation.risks.values()) > HOPELESS:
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
    random = Random(1)
    for name, some in (("calls", calls), ("raises", raises)):
        best = fmean(_loses(deal, deal.evaluation.best, random) for deal in some)
        second = fmean(_loses(deal, deal.evaluation.next_best, random) for deal in some)
        print(f"played out, {name}: the best move lost a die {best:.0%}, the next {second:.0%}")
    print(f"seconds to compose: median {median(seconds):.2f}, most {max(seconds):.2f}")
    for name, choose in STAND_INS.items():
        print(f"{name}: {POSITIONS * fmean(deal.points(choose(deal)) for deal in deals):.0f}")
    faults = [
        f"day {day}: {fault}" for day, each in enumerate(puzzles) for fault in faults_in(each)
    ]
    sys.exit("\n".join(faults) or 0)


def _lead(deal: Deal) -> float:
    return deal.evaluation.cost(deal.evaluation.next_best)


def _loses(deal: Deal, move: Move, random: Random) -> bool:
    """Play the round out with its real dice and bots. The coach makes the solver's later moves."""
    position, seat, players = deal.position, 0, (COACH, *deal.bots)
    while isinstance(move, Bid):
        position = position.after_bid(seat, move)
        seat = position.seat_after(seat)
        view = Perspective(position, seat, deal.hands[seat])
        move = draw(BOTS_AND_COACH[players[seat]](view), random)
    return position.after_call(seat, move, deal.hands).reveals[-1].loser == 0


if __name__ == "__main__":
    main()
