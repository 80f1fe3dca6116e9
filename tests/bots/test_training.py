from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from games.arena.matches import play
from games.bots import BOTS, hard
from games.bots.hard import network
from games.bots.hard.rounds import BIDS, QUANTITIES
from games.bots.hard.sight import sight_of
from games.rules import Bid, Position, Preset, Rules
from games.rules.state import State
from tests.support.matches import CLASSIC
from training import deals, gradients, self_play
from training.tables import Role, Tables, draw


def real_round(tables, rules, row):
    deal, seats = tables.deal, tables.seats[row]
    held = tables.held[row, :seats]
    shown = held - held[:, :1] * (deal.wild[row] & (np.arange(6) > 0))
    rules = replace(rules, palifico=True, calza=bool(deal.exact[row]) and not rules.spot_on)
    dice = tuple(deal.dice[row, :seats].tolist())
    position = Position(rules, dice, opener=0, palifico=bool(deal.one_face[row]))
    return State(position).roll(np.repeat(range(1, 7), hand).tolist() for hand in shown)


@pytest.mark.parametrize("rules", [*map(Rules, Preset), Rules(Preset.BAR, spot_on=True)])
@pytest.mark.parametrize("dealer", [deals.duels, deals.crowds])
@pytest.mark.slow
def test_training_plays_by_the_rules_and_sees_what_a_real_game_would(rules, dealer):
    random, rows = np.random.default_rng(1), np.arange(40)
    tables = Tables(len(rows), partial(dealer, rules), random)
    states = [real_round(tables, rules, row) for row in rows]
    for _ in range(25):
        sight = tables.sight(rows)
        moves = draw(sight.legal * np.append(np.tile(0.3 ** np.arange(7), 6), [2, 2]), random)
        for row, (state, move) in enumerate(zip(states, moves, strict=True)):
            position, seat = state.position, state.position.to_move
            for ours, real in zip(sight, sight_of(state.perspective(seat)), strict=True):
                np.testing.assert_allclose(ours[row], real[0], atol=1e-6)
            least = {bid.face: bid.quantity for bid in reversed(position.raises)}
            offered = dict(enumerate(sight.candidates[row, :, 0].tolist(), 1))
            assert least == {f: q for f, q in offered.items() if q <= position.ladder.dice}
            if move < BIDS:
                bid = Bid(int(sight.candidates[row].flat[move]), int(move) // QUANTITIES + 1)
                states[row] = state.play(seat, bid)
            else:
                states[row] = state.play(seat, position.calls[move - BIDS])
        ended, payoffs = tables.play(moves)
        tables.deal_again(ended)
        for row, paid in zip(ended, payoffs, strict=True):
            reveal = states[row].position.reveal
            assert (paid[reveal.at_stake] == -1) == (reveal.loser is not None)
            assert (paid[reveal.at_stake] == 1) == (reveal.losers not in [(), (reveal.at_stake,)])
            states[row] = real_round(tables, rules, row)


def test_the_gradients_agree_with_finite_differences():
    random = np.random.default_rng(1)
    sight = Tables(5, partial(deals.crowds, CLASSIC), random).sight(np.arange(5))
    weights = {k: v.astype(float) for k, v in gradients.new_weights(sight, 7, random).items()}
    layers = network.run(weights, sight)
    bids, calls = random.normal(size=layers.bids.shape), random.normal(size=layers.calls.shape)

    def loss(changed):
        layers = network.run(weights | changed, sight)
        return (layers.bids * bids).sum() + (layers.calls * calls).sum()

    slopes = gradients.slopes(weights, sight, layers, bids, calls)
    for name, values in weights.items():
        step = random.normal(size=values.shape) * 1e-7
        change = loss({name: values + step}) - loss({name: values - step})
        assert change == pytest.approx(2 * (slopes[name] * step).sum(), rel=1e-4)


@pytest.mark.slow
def test_training_is_seeded_and_learns():
    def trained(steps):
        course = self_play.COURSES["crowd"]._replace(tables=64, steps=steps, paces={Role.HARD: 1})
        return self_play.train(course, CLASSIC, seed=1)

    def wins(weights):
        bot = replace(hard.shipped(Preset.CLASSIC), crowd=weights)
        return sum(
            each.winner == 0 for each in play([bot, *[BOTS["timeout"]] * 2], CLASSIC, 30, seed=1)
        )

    np.testing.assert_equal(trained(5), trained(5))
    assert wins(trained(400)) > wins(trained(5)) + 4
