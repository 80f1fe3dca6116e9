import pytest

from games.rules import Bid, Call, Foul, IllegalMove, Position
from games.rules.state import State
from tests.support.matches import BEGINNER, CLASSIC, rolled


def test_an_exact_count_costs_the_caller_a_die_and_they_open():
    after = rolled("44123", "45662").play(0, Bid(4, 4)).play(1, Call.LIAR).position
    assert (after.reveal.count, after.dice, after.opener) == (4, (5, 4), 1)


def test_without_wilds_the_same_call_costs_the_bidder():
    after = rolled("44123", "45662", rules=BEGINNER).play(0, Bid(4, 4)).play(1, Call.LIAR).position
    assert (after.reveal.count, after.dice, after.opener) == (3, (4, 5), 0)


def test_turns_pass_over_seats_that_are_out():
    state = rolled("22", "3", "", "44", opener=1).play(1, Bid(5, 6)).play(3, Call.LIAR)
    state = state.roll([(2, 2), (), (), (4, 4)])
    order = []
    for quantity in (1, 2, 3):
        order.append(state.position.to_move)
        state = state.play(order[-1], Bid(quantity, 2))
    assert order == [3, 0, 3]


@pytest.mark.parametrize(
    ("bids", "seat", "move", "foul"),
    [
        ([], 1, Bid(1, 2), Foul.OUT_OF_TURN),
        ([], 0, Call.LIAR, Foul.NOTHING_TO_CALL),
        ([], 0, Bid(1, 1), Foul.OPENS_ON_WILDS),
        ([Bid(2, 3)], 0, Call.LIAR, Foul.OUT_OF_TURN),
        ([Bid(2, 3)], 1, Bid(2, 3), Foul.NOT_A_RAISE),
        ([Bid(2, 3), Call.LIAR], 0, Bid(3, 3), Foul.NO_ROUND),
    ],
)
def test_illegal_moves_say_why(bids, seat, move, foul):
    state = rolled("23", "45")
    for bidder, bid in enumerate(bids):
        state = state.play(bidder, bid)
    with pytest.raises(IllegalMove) as caught:
        state.play(seat, move)
    assert caught.value.foul is foul


@pytest.mark.parametrize(("leaver", "opener"), [(0, 1), (1, 2), (2, 1)])
def test_leaving_cancels_the_round_and_costs_nobody_else(leaver, opener):
    after = rolled("22", "33", "44", opener=1).play(1, Bid(1, 2)).leave(leaver).position
    assert after.dice == tuple(0 if seat == leaver else 2 for seat in range(3))
    assert (after.rolled, after.reveals, after.opener) == (False, (), opener)
    assert after.places == {leaver: 3}


def test_a_call_stands_when_its_loser_then_leaves():
    after = rolled("22", "33", "44").play(0, Bid(6, 6)).play(1, Call.LIAR).leave(0).position
    assert (after.reveal.loser, after.dice, after.opener) == (0, (0, 2, 2), 1)
    assert not after.exits[-1].cancelled_round


def test_the_last_seat_left_wins_and_cannot_leave():
    state = rolled("2", "33333").leave(1)
    assert state.position.places == {1: 2, 0: 1}
    with pytest.raises(IllegalMove):
        state.leave(0)


@pytest.mark.parametrize("hands", [[(1,) * 5], [(1,) * 5, (2,) * 4], [(1,) * 5, (7,) * 5]])
def test_a_roll_must_fit_the_dice_in_play(hands):
    with pytest.raises(ValueError, match="do not fit"):
        State(Position.start(CLASSIC, 2, 0)).roll(hands)


@pytest.mark.parametrize(("seats", "opener"), [(1, 0), (7, 0), (3, 3)])
def test_a_match_needs_two_to_six_seats(seats, opener):
    with pytest.raises(ValueError, match="2 to 6"):
        Position.start(CLASSIC, seats, opener)


def test_a_log_line_cannot_show_live_dice():
    one, other = rolled("22", "33"), rolled("45", "66")
    assert repr(one) == repr(other)
    assert repr(one.perspective(0)) == repr(other.perspective(0))
