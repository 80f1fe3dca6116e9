"""The Bar preset, Spot on and fewer starting dice, on hands that the test chooses."""

from dataclasses import fields, replace

import pytest

from games.bots import timeout
from games.rules import OPTIONS, Bid, Call, Foul, IllegalMove, Preset, Rules
from tests.support.matches import BAR, SPOT_ON, rolled


def played(state, *moves):
    for move in moves:
        state = state.play(state.position.to_move, move)
    return state


@pytest.mark.parametrize(("second", "found"), [(Bid(3, 6), 4), (Bid(3, 1), 2)])
def test_in_bar_ones_are_wild_until_they_are_bid(second, found):
    state = played(rolled("155", "126", rules=BAR), Bid(1, 2), second, Bid(4, 5), Call.LIAR)
    assert state.position.reveal.count == found


def test_in_bar_ones_are_wild_again_in_the_next_round():
    state = played(rolled("15", "12", rules=BAR), Bid(1, 1), Bid(2, 1), Call.LIAR)
    assert [made.ends_wilds for made in state.position.reveal.bids] == [True, False]
    assert state.roll([[1], [1, 5]]).perspective(1).held(5) == 2


def test_the_timeout_move_in_bar_opens_on_2_to_6_and_then_counts_what_is_wild():
    assert timeout.move(rolled("11134", "22222", rules=BAR).perspective(0)) == Bid(1, 4)
    assert timeout.move(rolled("11", "22", rules=BAR).perspective(0)) == Bid(1, 6)
    state = rolled("23", "11", rules=BAR)
    assert timeout.move(state.play(0, Bid(1, 6)).perspective(1)) == Bid(1, 1)
    assert timeout.move(state.play(0, Bid(1, 1)).perspective(1)) == Bid(2, 1)
    assert timeout.move(state.play(0, Bid(2, 1)).perspective(1)) == Call.LIAR


@pytest.mark.parametrize(("quantity", "dice"), [(2, (2, 1, 2)), (3, (1, 2, 1)), (4, (2, 1, 2))])
def test_spot_on_costs_everyone_else_a_die_only_if_exact_and_the_claimer_opens(quantity, dice):
    after = played(rolled("14", "42", "35", rules=SPOT_ON), Bid(quantity, 4), Call.SPOT_ON).position
    assert (after.dice, after.opener) == (dice, 1)


def test_seats_that_go_out_together_go_clockwise_from_the_claimer():
    state = rolled("4", "2", "2", "22", "2", rules=SPOT_ON, opener=1)
    after = played(state, Bid(1, 4), Call.SPOT_ON).position
    assert (after.places, after.still_in) == ({4: 5, 0: 4, 1: 3}, [2, 3])


def test_a_wrong_spot_on_with_a_last_die_passes_the_opening_on():
    after = played(rolled("22", "2", "22", rules=SPOT_ON), Bid(1, 4), Call.SPOT_ON).position
    assert (after.places, after.opener) == ({1: 3}, 2)


def test_palifico_follows_a_wrong_spot_on_and_never_a_right_one():
    state = rolled("24", "22", "22", rules=replace(SPOT_ON, palifico=True))
    right, wrong = (played(state, Bid(quantity, 4), Call.SPOT_ON) for quantity in (1, 2))
    assert (right.position.palifico, wrong.position.palifico) == (False, True)
    with pytest.raises(IllegalMove) as caught:
        played(wrong.roll([[2, 2], [2], [2, 2]]), Bid(1, 2), Call.SPOT_ON)
    assert caught.value.foul is Foul.NO_SPOT_ON


def test_a_claimer_whom_another_spot_on_left_with_one_die_gets_no_palifico():
    state = rolled("224", "222", "22", rules=replace(SPOT_ON, palifico=True))
    state = played(state, Bid(1, 4), Call.SPOT_ON).roll([[2, 4], [2, 2, 2], [2]])
    after = played(state, Bid(1, 4), Call.SPOT_ON).position
    assert (after.dice, after.palifico) == ((1, 2, 1), False)


@pytest.mark.parametrize("mine", ["22", "222"])
def test_calza_wins_a_die_back_only_up_to_the_starting_number(mine):
    state = rolled("234", mine, rules=Rules(calza=True, starting_dice=3))
    assert played(state, Bid(1, 4), Call.CALZA).position.dice == (3, 3)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"calza": True, "spot_on": True}, "calza and spot_on cannot be played together"),
        ({"starting_dice": 1}, "starting_dice must be one of: 2, 3, 4, 5"),
        ({"preset": "pub"}, "preset must be one of: classic, beginner, bar"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(chosen, message):
    with pytest.raises(ValueError, match=message):
        Rules(**chosen)


def test_every_field_of_the_rules_is_an_option():
    assert {field.name for field in fields(Rules)} == set(OPTIONS)


def test_the_first_releases_positional_arguments_keep_their_meaning():
    assert Rules(Preset.BEGINNER, None, 1).unusual == {"preset": "beginner", "calza": True}
