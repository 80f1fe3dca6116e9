import pytest

from games.bots import BOTS, hard
from games.rules import Bid, Call, Preset
from tests.support.matches import rolled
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
    tree = Tree(Preset.BEGINNER, dice)
    found = bounds(tree, solver.solve(tree, iterations, tremble=0))
    assert found == pytest.approx((PUBLISHED[dice],) * 2, abs=within)


@pytest.mark.parametrize("dice", PUBLISHED)
@pytest.mark.parametrize("preset", Preset)
@pytest.mark.slow
def test_hard_as_shipped_cannot_be_exploited_in_the_solved_rounds(preset, dice):
    tree = Tree(preset, dice)
    low, high = bounds(tree, plans_of(BOTS["hard"], preset, tree))
    assert -1e-5 < (high - low) / 2 <= 0.002
    if preset == Preset.BEGINNER:
        assert low - 1e-5 <= PUBLISHED[dice] <= high + 1e-5


def test_the_measure_does_find_the_timeout_move_exploitable():
    tree = Tree(Preset.CLASSIC, (1, 1))
    plans = plans_of(BOTS["timeout"], Preset.CLASSIC, tree)
    assert tree.exploitability(plans) == pytest.approx(7 / 18, abs=1e-5)


@pytest.mark.parametrize(
    ("hands", "bid"), [(("2", "5"), (2, 5)), (("2", "55"), (3, 5)), (("23", "6"), (3, 6))]
)
def test_hard_calls_a_bluff_that_no_perfect_player_would_try(hands, bid):
    state = rolled(*hands).play(0, Bid(*bid))
    assert BOTS["hard"](state.perspective(1))[Call.LIAR] > 0.9


def test_the_shipped_strategies_fit_in_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in hard.SHIPPED.iterdir()) <= 1_000_000
