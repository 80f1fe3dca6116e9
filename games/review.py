"""`liarsdice review`: one match record in, each player's accuracy out."""

import fileinput
import json
from argparse import ArgumentParser
from typing import Any

from games.evaluator import grading
from games.records.reading import BadRecord, steps_of


def run(arguments: list[str]) -> None:
    parser = ArgumentParser(
        "liarsdice review", description="Prints each player's accuracy in each match record."
    )
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="records, one a line; default: standard input"
    )
    files = parser.parse_args(arguments).files
    try:
        with fileinput.FileInput(files or "-", mode="rb") as lines:
            for line in lines:
                print(json.dumps(answer(line)), flush=True)
    except OSError as error:
        parser.exit(1, f"liarsdice review: {error}\n")


def answer(line: bytes) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "the line is not valid JSON in UTF-8"}
    try:
        steps = steps_of(record)
    except BadRecord as error:
        return {"error": str(error)}
    made, seats = grading.decisions(steps), range(len(steps[0].dice))
    players = [{"accuracy": grading.accuracy(made, seat)} for seat in seats]
    return {"id": record["id"], "players": players}
