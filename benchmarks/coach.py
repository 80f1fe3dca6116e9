"""Measures the evaluator on styles that it was not fitted on, for docs/coach.md."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import correlation, fmean

import numpy as np

from games import evaluator
from games.arena import matches
from games.arena.options import add_rules, chosen_rules
from games.bots import Level
from games.bots.hard.rounds import Array
from games.evaluator import grading
from games.rules import Position, Rules

from .styles import STYLES

BINS = 10
# These are the numbers of matches at each size of table, at a scale of 1.
MATCHES = {2: 2000, 4: 800, 6: 300}
MATCHES_OF_ONE_STYLE, DUELS_WITH_HARD = 150, 3000

Forecast = tuple[float, float, bool]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_rules(parser)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the matches played")
    options = parser.parse_args()
    rules, scale = chosen_rules(parser, options), options.scale
    for seats, count in MATCHES.items():
        _mixed_tables(rules, seats, round(count * scale))
    for name, style in STYLES.items():
        played = matches.play_in_full([style] * 2, rules, round(MATCHES_OF_ONE_STYLE * scale), 1)
        seen = [pair for match in played for pair in _forecasts(match.steps)]
        print(f"{name} v {name}: {_gaps(seen)}", flush=True)
    count = round(DUELS_WITH_HARD * scale)
    outcomes = matches.play([evaluator.policy, STYLES[Level.HARD]], rules, count, seed=1)
    wins = sum(outcome.winner == 0 for outcome in outcomes)
    low, high = matches.interval(wins, count)
    print(f"coach v hard: {wins / count:.1%} ({low:.1%} to {high:.1%})")


def _mixed_tables(rules: Rules, seats: int, count: int) -> None:
    """Seat styles at random, and compare each one's accuracy with its win rate."""
    random, seen = Random(seats), list[Forecast]()
    won, accuracies = defaultdict(list), defaultdict(list)
    for seed in range(count):
        names = random.sample(list(STYLES), seats)
        [match] = matches.play_in_full([STYLES[name] for name in names], rules, 1, seed)
        made = grading.decisions(match.steps)
        seen += _forecasts(match.steps)
        for seat, entrant in enumerate(match.seated):
            won[names[entrant]].append(entrant == match.outcome.winner)
            if (accuracy := grading.accuracy(made, seat)) is not None:
                accuracies[names[entrant]].append(accuracy)
    means = {name: (fmean(won[name]), fmean(accuracies[name])) for name in accuracies}
    ranks = np.array(list(means.values())).argsort(axis=0).argsort(axis=0).T.tolist()
    print(f"{seats} seats: {_gaps(seen)}; rank correlation {correlation(*ranks):.2f}")
    for name, (rate, accuracy) in sorted(means.items(), key=lambda each: each[1], reverse=True):
        print(f"  {name}: won {rate:.0%}, accuracy {accuracy:.1f}", flush=True)


def _forecasts(steps: list[Position]) -> Iterator[Forecast]:
    """The coach's chance and the plain odds of each bid that a mover faced, and its truth."""
    dice = {reveal.round: sum(reveal.hands, ()) for reveal in steps[-1].reveals}
    for each in grading.decisions(steps):
        position = each.view.position
        if bid := position.bid:
            true = position.ladder.count(dice[position.round], bid.face) >= bid.quantity
            yield each.evaluation.chance(bid), float(each.view.chance(bid)), true


def _gaps(seen: list[Forecast]) -> str:
    coach, plain, true = np.array(seen).T
    return f"gap {_gap(coach, true):.1f} points (by own dice alone, {_gap(plain, true):.1f})"


def _gap(chances: Array, true: Array) -> float:
    """The mean distance from the truth over ten bins of chances, each weighed by its size."""
    bins = np.minimum(chances * BINS, BINS - 1).astype(int)
    return float(100 * abs(np.bincount(bins, chances - true)).sum() / len(chances))


if __name__ == "__main__":
    main()
