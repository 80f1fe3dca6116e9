"""The command that fits the evaluator."""

from statistics import fmean

import numpy as np
import pytest

from games.arena.matches import play_in_full
from games.bots import BOTS
from games.evaluator import evaluation
from games.evaluator.grading import decisions
from tests.support.matches import CLASSIC
from training.evaluator import fitting

pytestmark = pytest.mark.slow


def test_a_seed_repeats_its_fit_in_the_shape_that_is_shipped():
    first, again, other = (fitting.fit(seed, steps=5, tables=32) for seed in (1, 1, 2))
    np.testing.assert_equal(first, again)
    assert any((first[name] != other[name]).any() for name in first)
    shapes = {name: values.shape for name, values in evaluation.shipped().items()}
    assert {name: values.shape for name, values in first.items()} == shapes


def test_it_learns_to_read_a_style_that_it_never_met(monkeypatch):
    matches = list(play_in_full([BOTS["timeout"]] * 2, CLASSIC, 20, seed=1))

    def squared_error(weights):
        monkeypatch.setattr(evaluation, "shipped", lambda: weights)
        errors = []
        for match in matches:
            dice = {reveal.round: sum(reveal.hands, ()) for reveal in match.steps[-1].reveals}
            for each in decisions(match.steps):
                if bid := (position := each.view.position).bid:
                    true = position.ladder.count(dice[position.round], bid.face) >= bid.quantity
                    errors.append((each.evaluation.chance(bid) - true) ** 2)
        return fmean(errors)

    before, after = (squared_error(fitting.fit(1, steps, tables=96)) for steps in (1, 300))
    assert after < 0.9 * before
