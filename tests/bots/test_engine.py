import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import engine
from tests.support.processes import clean_environment
from tests.support.sites import PROGRAMS

REQUEST = {
    "rules": "classic",
    "bot": "hard",
    "seat": 1,
    "hand": [1, 3, 3],
    "dice": [5, 3, 0, 4],
    "bids": [[0, 2, 3]],
}


def ask(**changes):
    return engine.answer(json.dumps(REQUEST | changes).encode(), Random(0))


def test_the_command_answers_each_line_at_once_and_outlives_bad_ones(tmp_path):
    with subprocess.Popen(
        [PROGRAMS / "liarsdice", "engine"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=clean_environment(LIARSDICE_DATA_DIR=tmp_path),
        cwd=tmp_path,
    ) as process:

        def exchange(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        for bad in (b"", b"{", b"\xff\xfe\xfd", b"[]", b"[" * 100_000):
            assert list(exchange(bad)) == ["error"]
        answer = exchange(json.dumps(REQUEST).encode())

    assert answer["legal"][:5] == [[2, 4], [2, 5], [2, 6], [1, 1], [3, 2]]
    assert answer["move"] in [choice["move"] for choice in answer["policy"]]
    assert sum(choice["p"] for choice in answer["policy"]) == pytest.approx(1)
    assert process.returncode == 0
    assert not list(tmp_path.iterdir())


def test_the_example_in_the_docs():
    lines = (Path(__file__).parents[2] / "docs/interfaces.md").read_text().splitlines()
    request, answer = (line for line in lines if line.startswith(('{"rules"', '{"move"')))
    assert json.dumps(engine.answer(request.encode(), Random(0))) == answer


def test_the_variants():
    assert ask(palifico=True, dice=[1, 3, 1])["legal"] == ((3, 3), (4, 3), (5, 3))
    answer = ask(
        bot="easy", rules="beginner", calza=True, dice=[1, 2], bids=[[0, 2, 6]], hand=[6, 6]
    )
    assert answer["move"] == "calza"


def test_the_house_rules():
    bar = ask(rules="bar", bids=[[0, 3, 6]])["legal"]
    assert bar[:2] == ((3, 1), (4, 2))
    likely = {"dice": [1, 2], "bids": [[0, 2, 6]], "hand": [6, 6], "spot_on": True}
    assert ask(bot="easy", rules="beginner", **likely)["move"] == "spot-on"


def test_the_coach_plays_one_move_and_gives_the_standing_bids_chance():
    answer = ask(bot="coach", bids=[[0, 5, 4]])
    assert answer["policy"] == [{"move": answer["move"], "p": 1}]
    assert 0 < answer["chance"] < 1
    assert ask(bot="coach")["chance"] == 1
    assert ask(bot="coach", bids=[])["chance"] is None
    assert "chance" not in ask()


def test_the_past_tells_the_coach_and_hard_who_bluffs_and_must_lead_to_this_round():
    def request(theirs):
        moves = [
            {"seat": 0, "move": [2, 4]},
            {"seat": 1, "move": [9, 6]},
            {"seat": 0, "move": "liar"},
        ]
        played = {"opener": 0, "dice": [5, 5], "hands": [theirs, [2, 2, 3, 5, 6]], "moves": moves}
        now = {"dice": [5, 4], "hand": [2, 2, 3, 5], "bids": [[1, 1, 2], [0, 3, 4]]}
        return {"bot": "coach", "past": [played], **now}

    honest, bluffer = request([4, 4, 4, 4, 2]), request([2, 3, 3, 5, 6])
    assert ask(**honest)["chance"] > ask(**bluffer)["chance"]
    assert ask(**honest | {"bot": "hard"})["policy"] != ask(**bluffer | {"bot": "hard"})["policy"]
    assert ask(**honest | {"bot": "easy"}) == ask(**honest | {"bot": "easy", "past": []})
    assert '"past" leaves the seats with [5, 4]' in ask(**honest | {"dice": [4, 4]})["error"]
    assert '"past" is wrong: round 1' in ask(**honest | {"past": [{}]})["error"]


def test_other_keys_are_ignored():
    assert ask(preset="classic", table="seven") == ask()


def test_calza_tempts_easy_only_if_it_has_lost_a_die():
    sure = {"bot": "easy", "dice": [1, 2], "bids": [[0, 2, 6]], "hand": [6, 6], "calza": True}
    for starting_dice in (2, 3):
        moves = [each["move"] for each in ask(**sure, starting_dice=starting_dice)["policy"]]
        assert ("calza" in moves) == (starting_dice == 3)


def test_a_call_is_the_word_liar():
    answer = json.loads(json.dumps(ask(bids=[[3, 1, 2], [0, 12, 1]])))
    assert answer == {"move": "liar", "policy": [{"move": "liar", "p": 1.0}], "legal": []}


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"rules": "wild"}, "classic, beginner"),
        ({"bot": ["hard"]}, "easy, medium, hard, timeout"),
        ({"calza": 1}, "true or false"),
        ({"calza": True, "spot_on": True}, '"calza" and "spot_on" cannot both be true'),
        ({"spot-on": True}, 'write "spot_on"'),
        ({"startingDice": 2}, 'write "starting_dice"'),
        ({"preset": "bar"}, 'write "rules"'),
        ({"starting_dice": 6}, '"starting_dice" must be 2, 3, 4 or 5'),
        ({"starting_dice": 5.0}, '"starting_dice" must be'),
        ({"starting_dice": 4}, '"dice" must be a list of whole numbers from 0 to 4'),
        ({"palifico": True}, "opener with one die"),
        ({"seat": 2}, '"seat"'),
        ({"seat": True}, '"seat"'),
        ({"hand": [1, 3]}, '"hand" has 2 dice'),
        ({"hand": [1, 3, 7]}, "from 1 to 6"),
        ({"dice": [0, 3]}, "2 or more with dice"),
        ({"dice": [6, 3]}, "from 0 to 5"),
        ({"bids": [[0, 2]]}, "[seat, quantity, face]"),
        ({"bids": [[2, 2, 3]]}, "that seat has no dice"),
        ({"bids": [[0, 2, 1]]}, "cannot open on wild 1s"),
        ({"bids": [[3, 2, 3], [0, 2, 2]]}, "must be higher"),
        ({"bids": [[3, 2, 3]]}, "seat 0's turn"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(changes, says):
    assert says in ask(**changes)["error"]


@given(
    st.sampled_from([*REQUEST, "spot_on", "starting_dice"]),
    st.recursive(st.none() | st.integers(-2, 8) | st.floats() | st.text(), st.lists),
)
def test_any_value_in_any_field_gets_an_answer(field, value):
    assert set(ask(**{field: value})) in ({"error"}, {"move", "policy", "legal"})
