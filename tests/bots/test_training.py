from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from games.arena.matches import play
from games.bots import BOTS, hard
from games.bots.hard import impressions, network
from games.bots.hard.rounds import BIDS, EXACT, QUANTITIES
from games.rules import Bid, Position, Preset, Rules
from games.rules.state import State
from tests.support.matches import CLASSIC
from training import counter, deals, gradients, self_play
from training.matches import Changes, Matches
from training.tables import Role, draw

DUELS = partial(deals.duels, simple=0.3)


def real_round(tables, rules, row, before=None):
    """The round at one of the tables, as a real game. It follows `before` if that match goes on."""
    deal, seats = tables.deal, tables.seats[row]
    held = tables.held[row, :seats]
    shown = held - held[:, :1] * (deal.wild[row] & (np.arange(6) > 0))
    rules = replace(rules, palifico=True, calza=bool(deal.exact[row]) and not rules.spot_on)
    dice, opener = tuple(deal.dice[row, :seats].tolist()), int(tables.opener[row])
    position = Position(rules, dice, opener, palifico=bool(deal.one_face[row]))
    if before and all(before.dice):
        assert (dice, opener) == (before.dice, before.opener)
        position = replace(position, reveals=before.reveals)
    return State(position).roll(np.repeat(range(1, 7), hand).tolist() for hand in shown)


@pytest.mark.parametrize("rules", [*map(Rules, Preset), Rules(Preset.BAR, spot_on=True)])
@pytest.mark.parametrize("dealer", [DUELS, deals.crowds])
@pytest.mark.slow
def test_training_plays_by_the_rules_and_sees_what_a_real_game_would(rules, dealer):
    random, rows = np.random.default_rng(1), np.arange(30)
    tables = Matches(len(rows), partial(dealer, rules), Changes(), random)
    states = [real_round(tables, rules, row) for row in rows]
    for _ in range(25):
        sight = tables.sight(rows)
        moves = draw(sight.legal * np.append(np.tile(0.3 ** np.arange(7), 6), [2, 2]), random)
        for row, (state, move) in enumerate(zip(states, moves, strict=True)):
            position, seat = state.position, state.position.to_move
            player = counter if tables.deal.roles[row, seat] == Role.COUNTER else hard
            for ours, real in zip(sight, player.sight_of(state.perspective(seat)), strict=True):
                np.testing.assert_allclose(ours[row], real[0], atol=1e-5)
            least = {bid.face: bid.quantity for bid in reversed(position.raises)}
            offered = dict(enumerate(sight.candidates[row, :, 0].tolist(), 1))
            assert least == {f: q for f, q in offered.items() if q <= position.ladder.dice}
            if move < BIDS:
                bid = Bid(int(sight.candidates[row].flat[move]), int(move) // QUANTITIES + 1)
                states[row] = state.play(seat, bid)
            else:
                states[row] = state.play(seat, position.calls[move - BIDS])
        ended = np.flatnonzero(moves >= BIDS)
        payoffs = tables.payoffs(ended, moves[ended] == EXACT)
        tables.step(moves)
        for row, paid in zip(ended, payoffs, strict=True):
            reveal = states[row].position.reveal
            assert (paid[reveal.at_stake] == -1) == (reveal.loser is not None)
            assert (paid[reveal.at_stake] == 1) == (reveal.losers not in [(), (reveal.at_stake,)])
            states[row] = real_round(tables, rules, row, before=states[row].position)


def test_the_steady_network_plays_on_the_inputs_that_it_trained_on():
    def first_sight(reading):
        tables = Matches(5, partial(DUELS, CLASSIC), Changes(), np.random.default_rng(1), reading)
        return tables.sight(tables.rows)

    np.testing.assert_equal(impressions.removed_from(first_sight(True)), first_sight(False))


def test_the_gradients_agree_with_finite_differences():
    random = np.random.default_rng(1)
    sight = Matches(5, partial(deals.crowds, CLASSIC), Changes(), random).sight(np.arange(5))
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
def test_the_counter_learns_to_beat_a_rival_that_plays_at_random(monkeypatch):
    monkeypatch.setattr(counter, "TABLES", 64)
    monkeypatch.setattr(counter, "STAGE", 200)
    monkeypatch.setattr(counter, "LESSONS", counter.LESSONS[:1])
    monkeypatch.setattr(counter, "PROGRESS", 0.1)
    random = np.random.default_rng(1)
    sight = Matches(1, partial(DUELS, CLASSIC), Changes(), random).sight(np.arange(1))
    duel, steady = (
        gradients.new_weights(each, QUANTITIES, random)
        for each in (sight, impressions.removed_from(sight))
    )
    rival = replace(hard.shipped(Preset.CLASSIC), duel=duel, steady=steady)

    duels = play([counter.train(rival, Preset.CLASSIC, seed=1), rival], CLASSIC, 30, seed=1)

    assert sum(each.winner == 0 for each in duels) > 24


@pytest.mark.slow
def test_training_is_seeded_and_learns():
    def trained(steps):
        course = self_play.COURSES["crowd"]._replace(tables=64, steps=steps)
        return self_play.train(course, CLASSIC, seed=1)

    def wins(weights):
        bot = replace(hard.shipped(Preset.CLASSIC), crowd=weights)
        return sum(
            each.winner == 0 for each in play([bot, *[BOTS["timeout"]] * 2], CLASSIC, 30, seed=1)
        )

    np.testing.assert_equal(trained(5), trained(5))
    assert wins(trained(400)) > wins(trained(5)) + 4
