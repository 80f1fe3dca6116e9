"""The fault tests, at length. It stops with an error if anything was lost."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults import storm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--laps", type=int, default=6, help="how often each part is killed")
    parser.add_argument("--seed", type=int, default=2)
    options = vars(parser.parse_args())
    for mode, run in {
        "production": storm.in_production,
        "embedded": storm.in_embedded_mode,
    }.items():
        with TemporaryDirectory() as folder:
            print(mode, json.dumps(run(Path(folder), **options)), flush=True)


if __name__ == "__main__":
    main()
