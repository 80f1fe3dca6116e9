"""The evaluator's chances and risks, with the weights that the game ships."""

from random import Random
from statistics import fmean

import pytest

from games.arena.matches import play_in_full
from games.bots import BOTS
from games.evaluator import evaluate, evaluate_all
from games.evaluator.grading import decisions
from games.rules import Bid, Call
from tests.support.matches import BEGINNER, CLASSIC, a_match_of_each_kind, rolled
from tests.support.replays import scripted


def test_it_covers_every_rule_set_and_table_and_keeps_to_what_is_possible():
    random = Random(0)
    for states in a_match_of_each_kind():
        state = random.choice([each for each in states if each.position.rolled])
        position = state.position
        for seen in evaluate_all([state.perspective(seat) for seat in position.still_in]):
            view = seen.view
            assert set(seen.risks) == (
                {*position.raises, *position.calls} if view.my_turn else set()
            )
            assert all(0 <= risk <= 1 for move, risk in seen.risks.items() if isinstance(move, Bid))
            for bid in position.raises[::5]:
                assert 0 <= seen.chance_exactly(bid) <= seen.chance(bid) <= 1
                if view.chance(bid) in (0, 1):
                    assert seen.chance(bid) == view.chance(bid)


def test_a_face_that_was_bid_is_likelier_and_the_others_are_not():
    state = rolled("44412", "22356", rules=BEGINNER).play(0, Bid(2, 4))
    seen = evaluate(view := state.perspective(1))
    assert seen.chance(Bid(2, 4)) > view.chance(Bid(2, 4)) + 0.2
    assert seen.chance(Bid(2, 1)) < view.chance(Bid(2, 1))


def test_it_trusts_a_player_less_once_their_bluffs_have_been_shown():
    def chance_after(theirs):
        """Seat 0 opens three rounds with 2 fours, and seat 1 loses each by a wild raise."""
        steps = [[theirs, "22356"], Bid(2, 4), Bid(9, 6), Call.LIAR]
        for mine in ("2235", "223"):
            steps += [[theirs, mine], Bid(1, 2), Bid(2, 4), Bid(8, 6), Call.LIAR]
        state = scripted(*steps, [theirs, "22"], Bid(1, 2), Bid(2, 4), rules=BEGINNER)[-1]
        return evaluate(state.perspective(1)).chance(Bid(2, 4))

    assert chance_after("44412") > chance_after("12335") + 0.2


@pytest.mark.parametrize(
    ("mine", "bid", "calls"),
    [("22333", Bid(6, 6), True), ("22333", Bid(5, 6), True), ("22333", Bid(2, 2), False)],
)
def test_it_calls_a_long_shot_and_never_a_bid_that_its_own_dice_prove(mine, bid, calls):
    seen = evaluate(rolled("12345", mine).play(0, bid).perspective(1))
    assert (seen.best is Call.LIAR) == calls
    assert seen.risks[Call.LIAR] == pytest.approx(seen.chance(bid))


def test_a_spectator_cannot_be_evaluated():
    with pytest.raises(ValueError, match="only a seat with dice"):
        evaluate(rolled("12", "34").perspective(None))


@pytest.mark.slow
def test_against_hard_a_bid_that_looks_unlikely_is_true_as_often_as_it_says():
    doubtful = []
    for match in play_in_full([BOTS["hard"]] * 2, CLASSIC, 60, seed=1):
        dice = {reveal.round: sum(reveal.hands, ()) for reveal in match.steps[-1].reveals}
        for each in decisions(match.steps):
            position, view = each.view.position, each.view
            if (bid := position.bid) and 0 < view.chance(bid) < 0.35:
                true = position.ladder.count(dice[position.round], bid.face) >= bid.quantity
                doubtful.append((true, each.evaluation.chance(bid), view.chance(bid)))
    truth, coach, own_dice = map(fmean, zip(*doubtful, strict=True))
    assert abs(coach - truth) < 0.1 < truth - own_dice
