"""A socket's frames build on earlier ones, and must still say what a fresh page would."""

import json
import re

import pytest
from hypothesis import given, settings

from games.rendering.cache import OwnParts
from games.rendering.table.frames import Frames
from games.rules import Bid, Call
from games.scenes import Viewer
from tests.support.matches import matches, rolled
from tests.support.pages import Page
from tests.support.scenes import scene_at

NEWS = re.compile(r'<li data-turn="(\d+)" data-kind="(\w+)">(.*?)</li>')


def sent(scene, state, last_turn="", own=None):
    return json.loads(Frames(scene, own).message(Viewer(0, state.perspective(0)), last_turn))[
        "html"
    ]


@pytest.mark.parametrize("every", [1, 3])
@settings(max_examples=6)
@given(matches)
def test_a_socket_misses_nothing_that_fresh_pages_would_show(every, states):
    own, last_turn, by_socket, by_page = OwnParts(), "", {}, {}
    for state in states[1::every]:
        scene = scene_at(state.position)
        frame, page = sent(scene, state, last_turn, own), sent(scene, state)
        assert NEWS.sub("", frame) == NEWS.sub("", page)
        by_socket |= {(turn, kind): True for turn, kind, _text in NEWS.findall(frame)}
        by_page |= {(turn, kind): True for turn, kind, _text in NEWS.findall(page)}
        last_turn = scene.turn_token
    assert list(by_socket) == list(by_page)


def test_news_is_sent_once_but_starts_afresh_in_a_rematch():
    state = rolled("23456", "23456", "23456").play(0, Bid(1, 2))
    scene = scene_at(state.position, match=2)
    assert [kind for _, kind, _ in NEWS.findall(sent(scene, state, "2.1"))] == ["bid"]
    assert [kind for _, kind, _ in NEWS.findall(sent(scene, state, "1.40"))] == ["roll", "bid"]


@pytest.mark.parametrize("name", ["<i>Ben</i>", '"><i>', "{hand}", "\0hand\0", "Zoë"])
def test_a_name_stays_text_in_every_blank(name):
    state = rolled("23456", "23456")
    for seat, move in [
        (0, Bid(1, 2)),
        (1, Bid(1, 3)),
        (0, Bid(1, 4)),
        (1, Bid(1, 5)),
        (0, Call.LIAR),
    ]:
        state = state.play(seat, move)
        plain, odd = (
            Page(sent(scene_at(state.position, ["Ana", each]), state)) for each in ("Ben", name)
        )
        assert [tag.name for tag in odd.select("*")] == [tag.name for tag in plain.select("*")]
        assert odd.select_one("#seat-1 .name").text == name
