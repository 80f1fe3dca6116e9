import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from time import process_time

import numpy as np
from tqdm import tqdm

from games.arena import matches
from games.bots import hard
from games.bots.hard.endgames import SOLVED, name
from games.bots.hard.network import narrowed
from games.bots.hard.rounds import Array
from games.evaluator import evaluation
from games.rules import Preset, Rules

from . import counter, exploitability, self_play, solver
from .evaluator import fitting
from .round_tree import Tree

MATCHES = 3000
# The counter is also tried with a feint of each of these numbers of rounds.
FEINTS = (2, 4)


def build(preset: Preset, folder: Path, seed: int) -> None:
    """Rebuild Hard's strategies."""
    folder.mkdir(parents=True, exist_ok=True)
    _save(hard.path(folder, preset, "endgames"), solver.tables(Rules(preset)))
    for part, course in self_play.COURSES.items():
        weights = self_play.train(course, Rules(preset), seed)
        _save(hard.path(folder, preset, part), narrowed(weights))
    adapt(preset, folder, seed)


def adapt(preset: Preset, folder: Path, seed: int) -> None:
    """Rebuild only the strategies for Spot on, starting from the usual networks."""
    usual, rules = hard.Strategy.load(folder, preset), Rules(preset, spot_on=True)
    _save(hard.path(folder, preset, "endgames", spot_on=True), solver.tables(rules))
    for part, course in self_play.COURSES.items():
        weights = self_play.train(course, rules, seed, finished=getattr(usual, part))
        _save(hard.path(folder, preset, part, spot_on=True), narrowed(weights))


def exploit(preset: Preset, folder: Path, seed: int) -> None:
    """Measure what a best response wins in the solved rounds, and a counter in whole duels."""
    strategy = hard.Strategy.load(folder, preset)
    for dice in SOLVED:
        tree = Tree(Rules(preset), dice)
        found = tree.exploitability(exploitability.plans_of(strategy, tree))
        print(f"Exploitability at {name(dice)}: {found:.5f}", flush=True)
    trained = counter.train(strategy, preset, seed)
    for feint in (0, *FEINTS):
        entrants: list[matches.Entrant] = [replace(trained, feint=feint), strategy]
        outcomes = matches.play(entrants, Rules(preset), MATCHES, seed)
        wins = sum(each.winner == 0 for each in tqdm(outcomes, total=MATCHES, disable=None))
        low, high = matches.interval(wins, MATCHES)
        who = f"After {feint} rounds as Medium, it" if feint else "The counter"
        print(
            f"{who} won {wins / MATCHES:.1%} of {MATCHES} matches ({low:.1%} to {high:.1%})",
            flush=True,
        )


def fit(folder: Path, seed: int) -> None:
    """Refit the coach's evaluator, which is one network for all rules."""
    folder.mkdir(parents=True, exist_ok=True)
    _save(folder / evaluation.SHIPPED.name, fitting.fit(seed))


def _save(file: Path, arrays: dict[str, Array]) -> None:
    np.savez_compressed(file, allow_pickle=False, **arrays)


@contextmanager
def _timed(job: str) -> Iterator[None]:
    start = process_time()
    yield
    print(f"{job}: {(process_time() - start) / 60:.1f} CPU-minutes")


def main() -> None:
    for_hard = {"build": build, "adapt": adapt, "exploit": exploit}
    jobs = {**for_hard, "fit": fit}
    parser = argparse.ArgumentParser("python -m training")
    parser.add_argument(
        "job", choices=jobs, help=" ".join(f"{job.__doc__}" for job in jobs.values())
    )
    parser.add_argument("--rules", choices=[each.value for each in Preset], help="default: all")
    parser.add_argument("--folder", type=Path, help="default: the game's")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    options = parser.parse_args()
    if options.job in for_hard:
        for preset in [Preset(options.rules)] if options.rules else Preset:
            with _timed(preset):
                for_hard[options.job](preset, options.folder or hard.SHIPPED, options.seed)
    elif options.rules:
        parser.error("the evaluator is fitted for all rules at once, so fit takes no --rules")
    else:
        with _timed("evaluator"):
            fit(options.folder or evaluation.SHIPPED.parent, options.seed)


if __name__ == "__main__":
    main()
