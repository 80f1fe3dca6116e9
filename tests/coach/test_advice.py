"""What the coach says at the table, for dice that the test chooses."""

import json
import re

import pytest

from games.evaluator import evaluate
from games.rendering.text import words
from games.rules import Bid
from games.scenes import Viewer
from tests.support.matches import BEGINNER, a_match_of_each_kind, rolled
from tests.support.pages import Page
from tests.support.scenes import html_for, scene_at


def coached(state, seat, coach=True):
    scene = scene_at(state.position, coach=coach)
    return Page(html_for(scene, Viewer(seat, state.perspective(seat))))


def test_it_gives_the_count_the_reason_and_the_chance():
    state = rolled("44412", "22346", rules=BEGINNER).play(0, Bid(1, 4)).play(1, Bid(2, 2))
    assert re.fullmatch(
        r"3 fours needs 2 more: about [5-8] in 10\. "
        r"Ana has bid fours twice, so probably holds some\.",
        coached(state.play(0, Bid(3, 4)), 1).words("#status .coach"),
    )


def test_it_advises_on_every_bid_in_the_picker():
    page = coached(rolled("22", "14").play(0, Bid(2, 3)), 1)
    sure, one, two, impossible = json.loads(
        page.select_one("#holdings :nth-child(5)")["data-advice"]
    )[-4:]
    assert sure == "Your bid is sure to be true."
    assert re.fullmatch(r"Your bid needs 1 more: about \d in 10\.", one)
    assert two.startswith("Your bid needs 2 more: ")
    assert impossible == "Your bid needs 3 more: impossible."


@pytest.mark.parametrize(
    ("bid", "odds", "suggestion"),
    [
        (Bid(2, 4), "Your own dice make 2 fours true.", "Try "),
        (Bid(4, 6), "4 sixes needs 3 more of 2 hidden: impossible.", "Call Liar! There cannot be"),
    ],
)
def test_what_the_dice_prove_is_said_plainly(bid, odds, suggestion):
    page = coached(rolled("22", "14").play(0, bid), 1)
    assert page.words("#status .coach") == odds
    assert page.words("#suggestion").startswith(suggestion)


@pytest.mark.parametrize(
    ("chance", "said"),
    [(0.01, "under 1 in 10"), (0.62, "about 6 in 10"), (0.99, "over 9 in 10")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, said):
    assert words.in_ten(chance) == said


def test_under_any_rules_it_suggests_the_move_with_the_least_risk():
    for states in a_match_of_each_kind()[::11]:
        state = [each for each in states if each.position.rolled][-1]
        seat = state.position.to_move
        best, button = (
            evaluate(state.perspective(seat)).best,
            coached(state, seat).select_one("#suggest"),
        )
        offered = button.get("data-call") or (
            int(button["data-quantity"]),
            int(button["data-face"]),
        )
        assert offered == best


def test_it_is_silent_when_it_is_off_and_suggests_only_on_the_players_turn():
    state = rolled("22", "14").play(0, Bid(3, 4))
    assert "in 10" not in str(off := coached(state, 1, coach=False))
    assert not off.select("#suggest")
    assert not coached(state, 0).select("#suggest")
