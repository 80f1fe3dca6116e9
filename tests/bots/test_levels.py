from random import Random

import pytest
from hypothesis import given, settings

from games.bots import BOTS, Level, draw
from games.rules import Bid, Call, Position, Preset, Rules
from games.rules.state import State
from tests.support.matches import CLASSIC, matches, random_hands, rolled


def turns(states):
    return [state for state in states if state.position.rolled]


@pytest.mark.parametrize("bot", BOTS)
@settings(max_examples=20)
@given(matches)
def test_a_policy_is_a_distribution_over_legal_moves(bot, states):
    for state in turns(states):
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
def test_a_bot_does_not_call_what_its_own_dice_prove(level):
    state = rolled("2", "66666").play(0, Bid(5, 6))
    assert Call.LIAR not in BOTS[level](state.perspective(1))


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(stronger, weaker):
    random, wins = Random(1), 0
    for number in range(200):
        state = State(Position.start(CLASSIC, seats=2, opener=number % 2))
        while not state.position.over:
            if (seat := state.position.to_move) is None:
                state = state.roll(random_hands(state.position.dice, random))
            else:
                policy = BOTS[(stronger, weaker)[seat]](state.perspective(seat))
                state = state.play(seat, draw(policy, random))
        wins += state.position.still_in == [0]
    assert wins >= 115


@pytest.mark.parametrize("level", Level)
def test_a_bot_calls_calza_when_it_is_likely_and_never_when_it_is_impossible(level):
    calza = Rules(Preset.BEGINNER, calza=True)
    likely = rolled("2", "66", rules=calza).play(0, Bid(2, 6))
    impossible = rolled("2", "66", rules=calza).play(0, Bid(1, 6))
    assert BOTS[level](likely.perspective(1))[Call.CALZA] > 0.5
    assert Call.CALZA not in BOTS[level](impossible.perspective(1))
