"""Plays the line-ups of docs/bots.md, and times each bot's decisions in them."""

import argparse
from collections import defaultdict
from functools import partial
from statistics import quantiles
from time import perf_counter

from tqdm import tqdm

from games.arena import matches
from games.arena.options import add_rules, chosen_rules
from games.bots import BOTS, Policy
from games.rules import Perspective

from .honest import HONEST

ENTRANTS = BOTS | HONEST
LINE_UPS = [
    ("easy", "timeout", 1),
    ("medium", "easy", 1),
    ("hard", "timeout", 1),
    ("hard", "timeout", 3),
    ("hard", "timeout", 5),
    ("hard", "medium", 1),
    ("hard", "medium", 3),
    *(("hard", style, 1) for style in HONEST),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_rules(parser)
    parser.add_argument("--matches", type=int, default=3000)
    options = parser.parse_args()
    rules, count = chosen_rules(parser, options), options.matches
    times: dict[str, list[float]] = defaultdict(list)

    def timed(name: str, view: Perspective) -> Policy:
        start = perf_counter()
        policy = ENTRANTS[name](view)
        times[name].append(1000 * (perf_counter() - start))
        return policy

    for bot, rival, rivals in LINE_UPS:
        entrants = [partial(timed, name) for name in [bot] + [rival] * rivals]
        outcomes = tqdm(matches.play(entrants, rules, count, seed=1), total=count, disable=None)
        wins = sum(outcome.winner == 0 for outcome in outcomes)
        low, high = matches.interval(wins, count)
        print(f"{bot} v {rivals} {rival}: {wins / count:.1%} ({low:.1%} to {high:.1%})", flush=True)
    for name in BOTS:
        cuts = quantiles(times[name], n=100)
        print(f"{name} decides in {cuts[49]:.2f} ms, and {cuts[98]:.2f} ms at the 99th percentile")


if __name__ == "__main__":
    main()
