import argparse
from pathlib import Path
from time import process_time

import numpy as np
from tqdm import tqdm

from games.arena import matches
from games.bots import hard
from games.bots.hard.endgames import SOLVED, name
from games.bots.hard.rounds import Array
from games.rules import Preset, Rules

from . import counter, exploitability, self_play, solver
from .round_tree import Tree

MATCHES = 3000


def build(preset: Preset, folder: Path, seed: int) -> None:
    """Rebuild Hard's strategies."""
    folder.mkdir(parents=True, exist_ok=True)
    _save(hard.path(folder, preset, "endgames"), solver.tables(Rules(preset)))
    for part, course in self_play.COURSES.items():
        _save(hard.path(folder, preset, part), self_play.train(course, Rules(preset), seed))
    adapt(preset, folder, seed)


def adapt(preset: Preset, folder: Path, seed: int) -> None:
    """Rebuild only the strategies for Spot on, starting from the usual networks."""
    usual, rules = hard.Strategy.load(folder, preset), Rules(preset, spot_on=True)
    _save(hard.path(folder, preset, "endgames", spot_on=True), solver.tables(rules))
    for part, course in self_play.COURSES.items():
        weights = self_play.train(course, rules, seed, finished=getattr(usual, part))
        _save(hard.path(folder, preset, part, spot_on=True), weights)


def exploit(preset: Preset, folder: Path, seed: int) -> None:
    """Measure what a best response wins in the solved rounds, and a counter in whole duels."""
    strategy = hard.Strategy.load(folder, preset)
    for dice in SOLVED:
        tree = Tree(Rules(preset), dice)
        found = tree.exploitability(exploitability.plans_of(strategy, tree))
        print(f"Exploitability at {name(dice)}: {found:.5f}", flush=True)
    rival = counter.train(strategy, preset, seed)
    outcomes = matches.play([rival, strategy], Rules(preset), MATCHES, seed)
    wins = sum(each.winner == 0 for each in tqdm(outcomes, total=MATCHES, disable=None))
    low, high = matches.interval(wins, MATCHES)
    print(f"The counter won {wins / MATCHES:.1%} of {MATCHES} matches ({low:.1%} to {high:.1%})")


def _save(file: Path, arrays: dict[str, Array]) -> None:
    np.savez_compressed(file, allow_pickle=False, **arrays)


def main() -> None:
    jobs = {"build": build, "adapt": adapt, "exploit": exploit}
    parser = argparse.ArgumentParser("python -m training")
    parser.add_argument(
        "job", choices=jobs, help=" ".join(f"{job.__doc__}" for job in jobs.values())
    )
    parser.add_argument("--rules", choices=[each.value for each in Preset], help="default: all")
    parser.add_argument("--folder", type=Path, default=hard.SHIPPED, help="default: the game's")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    options = parser.parse_args()
    for preset in [Preset(options.rules)] if options.rules else Preset:
        start = process_time()
        jobs[options.job](preset, options.folder, options.seed)
        print(f"{preset}: {(process_time() - start) / 60:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
