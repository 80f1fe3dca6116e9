import argparse
from pathlib import Path
from time import process_time

import numpy as np
from tqdm import tqdm

from games.arena import matches
from games.bots import hard
from games.bots.hard.endgames import SOLVED, name
from games.rules import Preset, Rules

from . import counter, exploitability, self_play, solver
from .round_tree import Tree

MATCHES = 3000


def build(preset: Preset, folder: Path, seed: int) -> None:
    """Rebuild Hard's strategies."""
    folder.mkdir(parents=True, exist_ok=True)
    parts = {"endgames": solver.tables(preset)}
    for part, course in self_play.COURSES.items():
        parts[part] = self_play.train(course, preset, seed)
    for part, arrays in parts.items():
        np.savez_compressed(folder / f"{preset}-{part}.npz", allow_pickle=False, **arrays)


def exploit(preset: Preset, folder: Path, seed: int) -> None:
    """Measure what a best response wins in the solved rounds, and a counter in whole duels."""
    strategy = hard.Strategy.load(folder, preset)
    for dice in SOLVED:
        tree = Tree(preset, dice)
        found = tree.exploitability(exploitability.plans_of(strategy, preset, tree))
        print(f"Exploitability at {name(dice)}: {found:.5f}", flush=True)
    rival = counter.train(strategy, preset, seed)
    outcomes = matches.play([rival, strategy], Rules(preset), MATCHES, seed)
    wins = sum(each.winner == 0 for each in tqdm(outcomes, total=MATCHES, disable=None))
    low, high = matches.interval(wins, MATCHES)
    print(f"The counter won {wins / MATCHES:.1%} of {MATCHES} matches ({low:.1%} to {high:.1%})")


def main() -> None:
    jobs = {"build": build, "exploit": exploit}
    parser = argparse.ArgumentParser("python -m training")
    parser.add_argument(
        "job", choices=jobs, help=" ".join(f"{job.__doc__}" for job in jobs.values())
    )
    parser.add_argument("--rules", choices=[each.value for each in Preset], help="default: both")
    parser.add_argument("--folder", type=Path, default=hard.SHIPPED, help="default: the game's")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    options = parser.parse_args()
    for preset in [Preset(options.rules)] if options.rules else Preset:
        start = process_time()
        jobs[options.job](preset, options.folder, options.seed)
        print(f"{preset}: {(process_time() - start) / 60:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
