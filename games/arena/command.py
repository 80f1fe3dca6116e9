import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from games.bots import BOTS
from games.evaluator import BOTS_AND_COACH
from games.records.writing import Credit, record
from games.rules import MAX_SEATS, MIN_SEATS, Rules

from . import matches
from .options import add_rules, chosen_rules, describe
from .programs import Program

PROGRAM = "exec:"
ENTRANTS = f"{', '.join(BOTS_AND_COACH)}, or {PROGRAM}COMMAND"
FAULTS_SHOWN = 5
LONGEST_WAIT = 3600


def run(arguments: list[str]) -> None:
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if not MIN_SEATS <= len(options.entrants) <= MAX_SEATS:
        parser.error(f"name {MIN_SEATS} to {MAX_SEATS} entrants")
    if options.matches < 1:
        parser.error("--matches must be at least 1")
    if not 0 < options.seconds <= LONGEST_WAIT:
        parser.error(f"--seconds must be above 0, and at most {LONGEST_WAIT}")
    rules = chosen_rules(parser, options)
    with ExitStack() as opened:
        entrants: list[matches.Entrant] = []
        for name in options.entrants:
            if name in BOTS_AND_COACH:
                entrants.append(BOTS_AND_COACH[name])
            elif not name.startswith(PROGRAM):
                parser.error(f"{name!r} is not one of {ENTRANTS}")
            else:
                try:
                    program = Program(name.removeprefix(PROGRAM), options.seconds)
                except (OSError, ValueError) as error:
                    parser.error(f"cannot run {name!r}: {error}")
                entrants.append(opened.enter_context(closing(program)))
        played = matches.play_in_full(entrants, rules, options.matches, options.seed)
        if options.records:
            try:
                file = opened.enter_context(options.records.open("w", encoding="utf-8"))
            except OSError as error:
                parser.error(f"cannot write the records: {error}")
            played = _recorded(played, file, options)
        _contest((match.outcome for match in played), rules, options)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "liarsdice arena", description="Plays bots against each other, and prints their win rates."
    )
    parser.add_argument(
        "entrants",
        nargs="*",
        default=list(BOTS),
        metavar="ENTRANT",
        help=f"{ENTRANTS} for a program that speaks the engine protocol; default: {' '.join(BOTS)}",
    )
    parser.add_argument("--matches", type=int, default=300, help="default: %(default)s")
    add_rules(parser)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--seconds", type=float, default=1, help="a program's time for a move; default: %(default)s"
    )
    parser.add_argument(
        "--records", type=Path, metavar="FILE", help="write each match's record here, one a line"
    )
    return parser


def _recorded(
    played: Iterator[matches.Played], file: TextIO, options: Namespace
) -> Iterator[matches.Played]:
    """Write each match's record as it passes."""
    credits = [Credit(name, name.partition(":")[0]) for name in options.entrants]
    for number, match in enumerate(played, 1):
        players = [credits[entrant] for entrant in match.seated]
        written = record(f"arena-{options.seed}-{number}", players, match.steps)
        print(json.dumps(written), file=file, flush=True)
        yield match


def _contest(outcomes: Iterator[matches.Outcome], rules: Rules, options: Namespace) -> None:
    wins: Counter[int] = Counter()
    forfeits: Counter[int] = Counter()
    try:
        for number, outcome in enumerate(tqdm(outcomes, total=options.matches, unit="match"), 1):
            wins[outcome.winner] += 1
            for entrant, fault in outcome.forfeits.items():
                forfeits[entrant] += 1
                if forfeits[entrant] <= FAULTS_SHOWN:
                    name = options.entrants[entrant]
                    tqdm.write(f"Match {number}: {name} forfeits: {fault}.", sys.stderr)
                if forfeits[entrant] == number == FAULTS_SHOWN:
                    sys.exit(f"Stopped: {name} forfeited each of the first {number} matches.")
    except KeyboardInterrupt:
        print("Stopped early.", file=sys.stderr)
    if played := wins.total():
        print(f"{played} matches of {describe(rules)}, seats rotated")
        print(f"{'won':>7}{'rate':>8}{'95% interval':>17}{'forfeits':>10}  entrant")
        for entrant, name in enumerate(options.entrants):
            won = wins[entrant]
            low, high = matches.interval(won, played)
            span = f"{low:.1%} to {high:.1%}"
            print(f"{won:7}{won / played:8.1%}{span:>17}{forfeits[entrant]:10}  {name}")
