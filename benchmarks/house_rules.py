"""Checks that the bots' levels keep their order under house rules, for docs/bots.md."""

import argparse
from itertools import product

from games.arena import matches
from games.bots import BOTS
from games.rules import Preset, Rules

LINE_UPS = [["medium", "easy"], ["hard", "medium"], ["hard", "medium", "medium", "medium"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--starting-dice", type=int, nargs="+", default=[5, 2])
    options = parser.parse_args()
    for preset, exact, dice in product(Preset, ["none", "calza", "spot on"], options.starting_dice):
        rules = Rules(preset, True, exact == "calza", exact == "spot on", dice)
        won = (f"{_share_won(names, rules, options.matches):.1%}" for names in LINE_UPS)
        print(preset, exact, dice, *won, sep=" | ", flush=True)


def _share_won(names: list[str], rules: Rules, count: int) -> float:
    outcomes = matches.play([BOTS[name] for name in names], rules, count, seed=1)
    return sum(outcome.winner == 0 for outcome in outcomes) / count


if __name__ == "__main__":
    main()
