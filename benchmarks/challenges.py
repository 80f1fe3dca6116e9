"""Plays the challenges in order with three stand-ins for a person, for docs/challenges.md."""

import argparse
from random import Random
from statistics import fmean

from challenges.catalogue import CHALLENGES, Challenge
from games.arena.matches import play_one
from games.evaluator import BOTS_AND_COACH

STAND_INS = ("easy", "medium", "coach")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500)
    parser.add_argument("keys", nargs="*", default=list(CHALLENGES))
    options = parser.parse_args()
    print("challenge", *STAND_INS, "mean", sep=" | ")
    for key in options.keys:
        won = [_share_won(name, CHALLENGES[key], options.matches) for name in STAND_INS]
        print(key, *(f"{share:.0%}" for share in (*won, fmean(won))), sep=" | ", flush=True)


def _share_won(stand_in: str, challenge: Challenge, matches: int) -> float:
    """The stand-in takes the first seat and opens, as a person does."""
    seats, random = [BOTS_AND_COACH[name] for name in (stand_in, *challenge.bots)], Random(1)
    ends = (play_one(seats, challenge.rules, random)[0][-1] for _ in range(matches))
    return sum(end.still_in == [0] for end in ends) / matches


if __name__ == "__main__":
    main()
