from itertools import pairwise

import pytest

from games.bots import timeout
from games.rules import Bid, Call, Foul, IllegalMove, Rules
from tests.support.matches import a_match_of_each_kind, rolled

PALIFICO, CALZA, BOTH = Rules(palifico=True), Rules(calza=True), Rules(palifico=True, calza=True)


def all_twos(state):
    return state.roll((2,) * count for count in state.position.dice)


def opener_is_caught(state):
    opener = state.position.to_move
    state = state.play(opener, Bid(1, 6))
    return state.play(state.position.to_move, Call.LIAR)


def palifico_round(*others, rules=PALIFICO):
    """Seat 0 has just dropped to one die."""
    return all_twos(opener_is_caught(rolled("22", *others, rules=rules)))


def foul(state, move):
    with pytest.raises(IllegalMove) as caught:
        state.play(state.position.to_move, move)
    return caught.value.foul


def test_palifico_opens_on_any_face_and_then_holds_it():
    state = palifico_round("22", "22", rules=BOTH)
    assert state.position.to_move == 0
    state = state.play(0, Bid(2, 1))
    assert state.position.raises == ((3, 1), (4, 1), (5, 1))
    assert foul(state, Bid(3, 2)) is Foul.FACE_IS_FIXED
    assert foul(state, Call.CALZA) is Foul.NO_CALZA


def test_ones_are_not_wild_in_palifico():
    state = opener_is_caught(rolled("22", "22", "22", rules=PALIFICO)).roll([[1], [1, 4], [1, 1]])
    assert state.play(0, Bid(2, 4)).play(1, Call.LIAR).position.reveal.count == 1


def test_the_timeout_move_plays_palifico():
    state = opener_is_caught(rolled("22", "22", "22", rules=PALIFICO)).roll([[1], [1, 1], [6, 6]])
    assert timeout.move(state.perspective(0)) == Bid(1, 1)
    state = state.play(0, Bid(1, 1))
    assert timeout.move(state.perspective(1)) == Bid(2, 1)
    assert timeout.move(state.play(1, Bid(2, 1)).perspective(2)) == Call.LIAR


@pytest.mark.parametrize(
    ("others", "leaver", "repeated"), [(3, 1, True), (3, 0, False), (2, 1, False)]
)
def test_a_cancelled_palifico_is_repeated_while_its_seat_and_three_remain(others, leaver, repeated):
    assert palifico_round(*["22"] * others).leave(leaver).position.palifico == repeated


def test_palifico_follows_each_seats_first_drop_to_one_die_and_nothing_else():
    for states in a_match_of_each_kind():
        check_palifico(states)


def check_palifico(states):
    dropped, owed = set(), None
    for before, after in pairwise(state.position for state in states):
        if after.reveals != before.reveals:
            owed = None
            if (loser := after.reveal.loser) is not None and after.dice[loser] == 1:
                owed = None if loser in dropped else loser
                dropped.add(loser)
        if after.rolled:
            due = after.rules.palifico and owed in after.still_in and len(after.still_in) >= 3
            assert after.palifico == due
            assert after.ladder.at_the_roll.wild == (after.rules.preset != "beginner" and not due)
            if due:
                assert after.opener == owed
                assert len({made.bid.face for made in after.bids}) <= 1


def test_a_die_won_back_brings_no_second_palifico():
    state = palifico_round("2222", "2222", rules=BOTH).play(0, Bid(1, 2)).play(1, Bid(2, 2))
    state = all_twos(state.play(2, Call.LIAR))
    state = all_twos(state.play(2, Bid(8, 2)).play(0, Call.CALZA))
    assert state.position.dice == (2, 4, 3)
    assert not opener_is_caught(state).position.palifico


@pytest.mark.parametrize(
    ("mine", "quantity", "dice", "opener"),
    [
        ("46", 3, (2, 3, 2), 1),
        ("46", 2, (2, 1, 2), 1),
        ("46", 4, (2, 1, 2), 1),
        ("46666", 3, (2, 5, 2), 1),
        ("4", 4, (2, 0, 2), 2),
    ],
)
def test_calza_changes_only_the_claimers_dice(mine, quantity, dice, opener):
    state = rolled("14", mine, "23", rules=CALZA).play(0, Bid(quantity, 4)).play(1, Call.CALZA)
    assert (state.position.dice, state.position.opener) == (dice, opener)


def test_calza_needs_its_variant_and_a_bid():
    assert foul(rolled("2", "3").play(0, Bid(1, 2)), Call.CALZA) is Foul.NO_CALZA
    assert foul(rolled("2", "3", rules=CALZA), Call.CALZA) is Foul.NOTHING_TO_CALL
