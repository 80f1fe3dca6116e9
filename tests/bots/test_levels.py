from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings

from games.arena.matches import play
from games.bots import BOTS, Level, beliefs
from games.rules import Bid, Call, Rules
from games.rules.state import State
from tests.support.matches import (
    BAR,
    BEGINNER,
    CLASSIC,
    SPOT_ON,
    a_match_of_each_kind,
    matches,
    random_hands,
    rolled,
)


def turns(states):
    return [state for state in states if state.position.rolled]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.slow
def test_a_policy_is_a_distribution_over_legal_moves_under_every_rule_set(bot):
    for state in turns(chain(*a_match_of_each_kind()))[::4]:
        position = state.position
        policy = BOTS[bot](state.perspective(position.to_move))
        assert set(policy) <= {*position.raises, *position.calls}
        assert min(policy.values()) > 0
        assert sum(policy.values()) == pytest.approx(1)


@pytest.mark.parametrize("bot", BOTS)
@settings(max_examples=5)
@given(matches)
def test_the_others_dice_change_nothing(bot, states):
    for state in turns(states):
        seat = state.position.to_move
        hands = random_hands(state.position.dice, Random(state.position.turn))
        hands[seat] = state.hands[seat]
        redrawn = State(state.position, tuple(hands))
        assert BOTS[bot](redrawn.perspective(seat)) == BOTS[bot](state.perspective(seat))


@pytest.mark.parametrize("level", Level)
@settings(max_examples=15)
@given(matches)
def test_a_bot_calls_what_its_dice_refute_and_never_what_they_prove(level, states):
    for state in turns(states):
        view, bid = state.perspective(state.position.to_move), state.position.bid
        if bid and state.position.raises and view.chance(bid) == 1:
            assert Call.LIAR not in BOTS[level](view)
        elif bid and view.chance(bid) == 0:
            assert BOTS[level](view).get(Call.LIAR, 0) > 0.98


@settings(max_examples=20)
@given(matches)
@pytest.mark.slow
def test_easy_does_nothing_absurd_while_it_has_a_choice(states):
    for state in turns(states):
        view, bid = state.perspective(state.position.to_move), state.position.bid
        right = {each: view.chance(each) for each in state.position.raises}
        if bid:
            exactly, false = view.chance_exactly(bid), 1 - view.chance(bid)
            right |= {call: exactly if call.exact else false for call in state.position.calls}
        if max(right.values()) >= 0.2:
            assert min(right[move] for move in BOTS["easy"](view)) > 0.1


def test_medium_believes_a_face_that_was_bid_and_bluffs_now_and_then():
    state = rolled("22346", "33456").play(0, Bid(1, 5))
    expected = beliefs.cups(state.position, [0]) @ range(6)
    assert expected[4] > 5 / 3 > expected[3]
    opening = BOTS["medium"](rolled("66664", "22345").perspective(0))
    assert 0.05 < sum(p for bid, p in opening.items() if bid.face in (2, 3, 5)) < 0.3


@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER, BAR, SPOT_ON])
@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium")])
@pytest.mark.slow
def test_each_level_beats_the_one_below(stronger, weaker, rules):
    outcomes = play([BOTS[stronger], BOTS[weaker]], rules, matches=150, seed=1)
    assert sum(outcome.winner == 0 for outcome in outcomes) > 80


@pytest.mark.slow
def test_hard_beats_its_share_of_a_table_of_mediums():
    outcomes = play([BOTS["hard"], *[BOTS["medium"]] * 2], CLASSIC, matches=90, seed=1)
    assert sum(outcome.winner == 0 for outcome in outcomes) > 33


@pytest.mark.parametrize("rules", [Rules(calza=True), SPOT_ON])
@pytest.mark.parametrize("level", Level)
def test_a_bot_uses_an_exact_call_and_never_when_it_is_impossible(level, rules):
    chances = []

    def watched(view):
        policy = BOTS[level](view)
        if policy.get(rules.exact_call, 0) > 0.2:
            chances.append(view.chance_exactly(view.position.bid))
        return policy

    list(play([watched, BOTS["timeout"]], rules, matches=20, seed=1))
    assert len(chances) >= 3
    assert min(chances) > 0


@pytest.mark.parametrize("level", Level)
def test_a_bot_calls_a_large_table_that_has_crept_far_too_high(level):
    state = rolled(*["11111"] * 6)
    for bid in [bid for bid in state.position.raises if bid.face > 1 and bid.quantity <= 22]:
        state = state.play(state.position.to_move, bid)
    assert BOTS[level](state.perspective(state.position.to_move))[Call.LIAR] > 0.9
