"""Drives the real product over real sockets. The last line printed is one JSON object."""

import argparse
import asyncio
import gc
import json
import resource
import sys
from typing import Any

from tests.support.services import INITDB, REDIS_SERVER

from .stack import embedded, production

EXTRAS = (
    "whole_matches",
    "endurance",
    "spectators",
    "nuisances",
    "abuses",
    "timeouts",
    "stored_history",
    "crowd",
)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--also", nargs="+", choices=[*EXTRAS, "all"], default=[])
    parser.add_argument("--embedded", action="store_true", help="only with abuses or nuisances")
    options = parser.parse_args()
    also = options.also
    if options.embedded and not set(also) <= {"abuses", "nuisances"}:
        parser.error("the other loads need production mode")
    if not options.embedded and not (INITDB and REDIS_SERVER):
        sys.exit("The benchmark needs PostgreSQL and Redis installed. It starts its own.")
    _soft, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    figures: dict[str, Any] = {}
    with embedded() if options.embedded else production() as stack:
        # Only now is Django set up.
        from . import scenarios

        # Or the driver's own pauses would count as the site's.
        gc.freeze()
        for name in ["moves", *(each for each in EXTRAS if each in also or "all" in also)]:
            figures[name] = asyncio.run(getattr(scenarios, name)(stack))
            print(f"{name}: {json.dumps(figures[name])}", flush=True)
        errors = stack.errors()
        print(*errors, sep="\n", file=sys.stderr)
    headline = {
        "cpu_ms_per_move": figures["moves"]["saturated"]["cpu_ms_per_move"],
        "p99_ms": figures["moves"]["light"]["p99_ms"],
        "errors_logged": len(errors),
    }
    print(json.dumps(headline | figures))


if __name__ == "__main__":
    main()
