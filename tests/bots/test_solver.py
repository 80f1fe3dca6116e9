from itertools import product
from statistics import fmean

import pytest

from games.bots import BOTS, hard
from games.rules import Bid, Call, Preset, Rules
from tests.support.matches import BAR, BEGINNER, CLASSIC, rolled
from training import solver
from training.exploitability import plans_of
from training.round_tree import Tree

# The opener's payoff, from Thomas Ahle's snyd.
PUBLISHED = {(1, 1): -1 / 9, (2, 1): 212027 / 771552, (1, 2): -22 / 81}


def bounds(tree, plans):
    """The value of the round lies between what each seat's best response gets."""
    return -tree.best_response(1, plans[0]), tree.best_response(0, plans[1])


@pytest.mark.parametrize(
    ("dice", "iterations", "within"),
    [((1, 1), 300, 1e-5), ((2, 1), 40, 0.015), ((1, 2), 40, 0.015)],
)
@pytest.mark.slow
def test_the_solver_reproduces_the_published_beginner_values(dice, iterations, within):
    tree = Tree(BEGINNER, dice)
    found = bounds(tree, solver.solve(tree, iterations, tremble=0))
    assert found == pytest.approx((PUBLISHED[dice],) * 2, abs=within)


@pytest.mark.parametrize("dice", PUBLISHED)
@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER, BAR])
@pytest.mark.slow
def test_hard_as_shipped_cannot_be_exploited_in_the_solved_rounds(rules, dice):
    tree = Tree(rules, dice)
    low, high = bounds(tree, plans_of(BOTS["hard"], tree))
    assert -1e-5 < (high - low) / 2 <= 0.002
    if rules == BEGINNER:
        assert low - 1e-5 <= PUBLISHED[dice] <= high + 1e-5


@pytest.mark.parametrize("preset", Preset)
def test_nor_with_spot_on(preset):
    tree = Tree(Rules(preset, spot_on=True), (1, 1))
    assert -1e-5 < tree.exploitability(plans_of(BOTS["hard"], tree)) <= 0.002


@pytest.mark.parametrize("spot_on", [False, True])
def test_the_tree_pays_what_the_rules_do_in_bar(spot_on):
    def value(state):
        if not state.position.rolled:
            return -1 if 0 in state.position.reveal.losers else 1
        seat = state.position.to_move
        policy = BOTS["hard"](state.perspective(seat))
        return sum(share * value(state.play(seat, move)) for move, share in policy.items())

    tree = Tree(Rules(Preset.BAR, spot_on=spot_on), (1, 1))
    played = fmean(value(rolled(*dice, rules=tree.rules)) for dice in product("123456", repeat=2))
    mine, other = plans_of(BOTS["hard"], tree)
    _worth, values = tree.evaluate(0, other, mine)
    assert values[0] @ tree.odds[0] == pytest.approx(played, abs=1e-5)


def test_the_measure_does_find_the_timeout_move_exploitable():
    tree = Tree(CLASSIC, (1, 1))
    plans = plans_of(BOTS["timeout"], tree)
    assert tree.exploitability(plans) == pytest.approx(7 / 18, abs=1e-5)


@pytest.mark.parametrize(
    ("hands", "bid"), [(("2", "5"), (2, 5)), (("2", "55"), (3, 5)), (("23", "6"), (3, 6))]
)
def test_hard_calls_a_bluff_that_no_perfect_player_would_try(hands, bid):
    state = rolled(*hands).play(0, Bid(*bid))
    assert BOTS["hard"](state.perspective(1))[Call.LIAR] > 0.9


def test_the_shipped_strategies_fit_in_a_megabyte_a_preset():
    assert (
        0 < sum(path.stat().st_size for path in hard.SHIPPED.iterdir()) <= 1_000_000 * len(Preset)
    )
