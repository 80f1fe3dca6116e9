"""Builds Hard's strategies. It is not installed with the game: docs/bots.md has the commands."""

import os

# More threads cost more CPU than they save, and would change how sums are rounded.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
