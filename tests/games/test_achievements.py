import pytest

from accounts.models import LedgerEntry
from games.progression import achievements, bluffing
from games.rules import Bid, Call, Position, Rules
from games.rules.state import State
from tests.support.matches import rolled
from tests.support.tables import new_user, played


def round_of(state, *moves):
    for move in moves:
        state = state.play(state.position.to_move, Bid(*move) if len(move) == 2 else Call(move))
    return state


def match_lost_by(*losers, seats=2, rules=Rules()):  # noqa: B008
    """Every die is a two. Each round is steered so that the next of `losers` loses it."""
    state = State(Position.start(rules, seats, opener=0))
    for loser in losers:
        state = state.roll((2,) * count for count in state.position.dice)
        quantity = 1
        while state.position.to_move != loser or not state.position.bids:
            state, quantity = round_of(state, (quantity, 2)), quantity + 1
        state = round_of(state, "liar")
    return state.position


def earned(position, seat=0, opponents=1, paid_wins=0, streak=0):
    performance = achievements.Performance(position, seat, opponents, paid_wins, streak)
    return set(achievements.newly_earned(performance, already=["first-game", "first-win"]))


def test_what_a_whole_match_can_earn():
    clean, close = match_lost_by(1, 1, 1, 1, 1), match_lost_by(0, 0, 0, 0, 1, 1, 1, 1, 1)
    assert earned(clean) == {"untouched"}
    assert earned(close) == {"comeback"}
    assert earned(clean, seat=1) == earned(close, seat=1) == set()
    assert earned(clean, opponents=5, paid_wins=25, streak=3) == {
        "untouched",
        "full-table",
        "regular",
        "hat-trick",
    }
    assert earned(clean, opponents=4, paid_wins=24, streak=2) == {"untouched"}


@pytest.mark.parametrize("calls", [4, 5])
def test_untouched_takes_the_five_calls_that_its_text_names(calls):
    position = match_lost_by(*[1, 2, 1, 2, 1][:calls], seats=3).after_leave(1).after_leave(2)
    assert ("untouched" in earned(position)) == (calls == 5)
    assert "five or more calls" in achievements.ACHIEVEMENTS["untouched"].how


def test_bluffing_and_calling_well():
    state = State(Position.start(Rules(), 2, opener=1))
    while not state.position.over:
        state = state.roll((2,) * count for count in state.position.dice)
        state = round_of(state, (1, 3), (4, 5), (4, 6), "liar")
    assert earned(state.position) == {"untouched", "lie-detector", "straight-face"}


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (("4", "22335"), [(1, 2), (2, 4), "liar"], {"against-the-odds"}),
        (("4", "22335"), [(1, 2), (4, 4), "liar"], set()),
        (("4441", "4"), [(5, 4), "liar"], {"on-the-nose"}),
        (("4441", "44"), [(5, 4), "liar"], set()),
    ],
)
def test_what_one_round_can_earn(hands, moves, expected):
    state = round_of(rolled(*hands), *moves)
    while not state.position.over:
        state = state.leave(1)
    assert earned(state.position) - {"comeback"} == expected


def test_the_variants_have_one_each():
    calza = round_of(rolled("44", "2", rules=Rules(calza=True), opener=1), (2, 4), "calza")
    assert earned(calza.leave(1).position) == {"calza"}
    survived = match_lost_by(0, 0, 0, 0, *[1] * 5, *[2] * 5, seats=3, rules=Rules(palifico=True))
    assert "palifico" in earned(survived)
    assert "palifico" not in earned(survived, seat=2)


def test_habits_count_only_a_players_own_moves_in_revealed_rounds():
    state = round_of(rolled("22345", "33456"), (1, 2), (6, 2), (7, 2), "liar")
    state = state.roll([(2,) * 4, (3,) * 5]).play(0, Bid(9, 5), auto=True).play(1, Call.LIAR)
    state = round_of(state.roll([(2,) * 3, (3,) * 5]), (7, 6), (8, 6)).leave(1)
    assert bluffing.of(state.position, 0) == (2, 1, 0, 0, 0)
    assert bluffing.of(state.position, 1) == (1, 1, 1, 2, 2)


@pytest.mark.django_db
def test_an_achievement_pays_once():
    pair = [new_user(), new_user()]
    played(pair)
    played(pair)
    assert LedgerEntry.objects.filter(reason="first-game").count() == 2
