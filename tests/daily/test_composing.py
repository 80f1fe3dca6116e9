from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.daily import faults_in
from daily.actions import deals_for
from daily.screens import Question
from games.rules import Call
from games.scenes import Character
from tests.support.matches import random_hands
from tests.support.puzzles import best, deals, worst

DAY = date(2027, 1, 1)


def test_a_week_of_puzzles_is_clear_mixed_and_never_the_same():
    week = [deals_for(DAY + timedelta(days=n)) for n in range(7)]
    assert [fault for day in week for fault in faults_in(day)] == []
    assert len({deal for day in week for deal in day}) == 35


def test_the_check_notices_a_puzzle_with_no_clear_answer_or_no_mix():
    call = next(deal for deal in deals() if deal.evaluation.best is Call.LIAR)
    assert "calls" in " ".join(faults_in([call] * 5))
    opening = replace(call, bids=(), opener=0)
    assert "no clear answer" in " ".join(faults_in([opening, *deals()[1:]]))


def test_a_day_is_the_same_each_time_but_cannot_be_worked_out_without_the_secret_key(settings):
    ours = deals_for(DAY)
    assert deals_for(DAY) == ours
    settings.SECRET_KEY = "another site"
    assert not set(deals_for(DAY)) & set(ours)


@pytest.mark.parametrize("number", range(1, 6))
def test_neither_the_question_nor_the_score_depends_on_the_hidden_dice(number):
    deal, solver = deals()[number - 1], Character("Ana", "cat")
    others = map(tuple, random_hands(deal.position.dice[1:], Random(number)))
    redrawn = replace(deal, hands=(deal.hands[0], *others))
    assert redrawn != deal

    def shown(deal):
        screen = Question(deal, solver)
        return screen.felt, screen.controls, screen.bids, screen.summary

    assert shown(redrawn) == shown(deal)
    moves = deal.evaluation.risks
    assert list(map(redrawn.points, moves)) == list(map(deal.points, moves))
    assert deal.points(best(number)) == 100
    assert sorted(map(deal.points, moves))[-2] <= 75
    assert deal.points(worst(number)) < 50
