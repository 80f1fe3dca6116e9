"""Marks and accuracy go by what a move cost, and never by how it turned out."""

from statistics import fmean

import pytest

from games import evaluator
from games.arena.matches import play_in_full
from games.bots import BOTS
from games.evaluator.grading import Mark, accuracy, decisions
from games.rules import Bid, Call, Rules
from tests.support.matches import CLASSIC
from tests.support.replays import scripted


def graded(states):
    return decisions([state.position for state in states])


@pytest.mark.parametrize(
    ("bid", "reply", "mark"),
    [
        (Bid(2, 2), Bid(3, 3), None),
        (Bid(2, 2), Bid(7, 6), Mark.BLUNDER),
        (Bid(5, 6), Call.LIAR, Mark.GOOD_CALL),
        (Bid(2, 2), Call.LIAR, Mark.BLUNDER),
        (Bid(6, 6), Bid(7, 6), Mark.BLUNDER),
        (Bid(1, 2), Call.CALZA, Mark.BLUNDER),
    ],
)
def test_a_mark_goes_by_the_movers_dice_however_the_others_fell(bid, reply, mark):
    ending, costs = [Call.LIAR] if isinstance(reply, Bid) else [], set()
    for theirs in ("66666", "22222", "45454"):
        made = graded(scripted([theirs, "22333"], bid, reply, *ending, rules=Rules(calza=True)))[1]
        assert made.mark == mark
        costs.add(round(made.cost, 4))
    assert len(costs) == 1


def test_following_the_coach_scores_100_and_its_bluffs_are_called_sound():
    marks = set()
    for match in play_in_full([evaluator.policy] * 2, CLASSIC, 8, seed=1):
        made = decisions(match.steps)
        assert [accuracy(made, seat) for seat in (0, 1)] == [100, 100]
        marks |= {each.mark for each in made}
    assert marks == {None, Mark.GOOD_CALL, Mark.BLUFF}


def test_a_difference_that_is_only_noise_is_forgiven():
    hands = ["22333", "12456"]
    seen = evaluator.evaluate(scripted(hands)[-1].perspective(0))
    runner_up = sorted(seen.risks, key=seen.cost)[1]
    made = graded(scripted(hands, runner_up, Call.LIAR))
    assert made[0].cost > 0
    assert (made[0].costly, accuracy(made, 0)) == (False, 100)


def test_the_clocks_moves_are_not_held_against_a_player():
    states = scripted(["22333", "22333"])
    states.append(states[-1].play(0, Bid(10, 6), auto=True))
    states.append(states[-1].play(1, Call.LIAR))
    made = graded(states)
    assert [(each.mark, accuracy(made, each.seat)) for each in made] == [
        (None, None),
        (Mark.GOOD_CALL, 100),
    ]


def test_a_round_that_nobody_called_is_not_graded():
    assert graded(scripted(["22333", "22333"], Bid(10, 6), 1)) == []


@pytest.mark.slow
def test_accuracy_ranks_the_bots_at_four_seats():
    levels, scores = ["easy", "medium", "hard", "timeout"], {}
    for match in play_in_full([BOTS[level] for level in levels], CLASSIC, 24, seed=1):
        made = decisions(match.steps)
        for seat, entrant in enumerate(match.seated):
            scores.setdefault(levels[entrant], []).append(accuracy(made, seat))
    assert fmean(scores["easy"]) < fmean(scores["medium"]) < fmean(scores["hard"])
