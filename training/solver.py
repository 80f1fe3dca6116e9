"""Solves the smallest rounds by discounted counterfactual regret minimisation (DCFR)."""

import numpy as np
from tqdm import trange

from games.bots.hard import endgames
from games.bots.hard.rounds import Array
from games.rules import Rules

from .round_tree import Plan, Tree

ITERATIONS = 500
# A move that is rarer than this is left over from the early iterations, and is dropped.
NEGLIGIBLE = 0.004
# A table's weights are whole numbers, which compress well.
SCALE = 500
# Each seat expects this share of the other's moves to be random. Otherwise it would learn no answer
# to bluffs that a perfect player never tries, and people do try them.
TREMBLE = 0.0005


def solve(
    tree: Tree, iterations: int, tremble: float = TREMBLE, hard_seat: int | None = None
) -> list[Plan]:
    """Solve a round. Returns each seat's average plan, which converges on an equilibrium.

    In `hard_seat`, the player never bids what its own dice rule out.
    """
    allowed = [(tree.mannerly if seat == hard_seat else tree.allowed)(seat) for seat in range(2)]
    regrets, averages = ([tree.empty(seat) for seat in range(2)] for _ in range(2))
    plans = [each.normalised() for each in allowed]
    evenly = [tree.allowed(seat).normalised() for seat in range(2)]
    for number in trange(1, iterations + 1, desc=endgames.name(tree.dice), disable=None):
        for seat in range(2):
            pairs = zip(plans[1 - seat].parts, evenly[1 - seat].parts, strict=True)
            shaky = [part + tremble * (even - part) for part, even in pairs]
            worth, values = tree.evaluate(seat, plans[1 - seat].with_parts(shaky), plans[seat])
            reach = tree.reach(seat, plans[seat])[seat] * number**2
            columns = (regrets[seat], worth, allowed[seat], averages[seat], plans[seat])
            favoured = []
            for regret, move, legal, average, played in zip(
                *(each.parts for each in columns), strict=True
            ):
                average += played * reach[: len(played)]
                regret += (move - values[: len(move)]) * legal
                positive = np.maximum(regret, 0)
                regret *= 0.5
                regret += positive * (0.5 - 1 / (number**1.5 + 1))
                # The floor spreads a history with no regret evenly over its legal moves.
                favoured.append(positive + legal * 1e-20)
            plans[seat] = plans[seat].with_parts(favoured).normalised()
    return [each.normalised() for each in averages]


def tables(rules: Rules, iterations: int = ITERATIONS) -> dict[str, Array]:
    """Solve every endgame, and return the tables that `games.bots.hard.endgames` reads."""
    trees = [Tree(rules, dice) for dice in endgames.SOLVED]
    return {endgames.name(tree.dice): _table(tree, _plans(tree, iterations)) for tree in trees}


def _plans(tree: Tree, iterations: int) -> list[Plan]:
    """Hard's plan in each seat. Each is solved apart, since its opponent may still bid anything."""
    return [solve(tree, iterations, hard_seat=seat)[seat] for seat in range(2)]


def _table(tree: Tree, plans: list[Plan]) -> Array:
    rows = []
    for seat, plan in enumerate(plans):
        for part in plan.parts:
            part[:] = np.where(part >= NEGLIGIBLE, np.round(part * SCALE), 0)
        for number, history, hand in tree.histories(seat, plan.normalised()):
            key = endgames.key(history, tree.hands[seat][hand])
            for move, part in enumerate([*plan.bids, *plan.calls]):
                if number < len(part) and part[number, hand]:
                    rows.append((key, move, part[number, hand]))
    return np.array(sorted(rows), np.int32).T.copy()
