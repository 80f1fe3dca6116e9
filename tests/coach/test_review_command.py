"""`liarsdice review`, and the reading of records behind it."""

import codecs
import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import review
from games.arena import command as arena
from games.evaluator import grading
from games.records import reading, writing
from games.rules import Bid, Call
from tests.support.matches import a_match_of_each_kind
from tests.support.processes import clean_environment
from tests.support.replays import scripted
from tests.support.sites import PROGRAMS


def record_of(states):
    players = [writing.Credit("Zoë")] * len(states[0].hands or states[0].position.dice)
    steps = [state.position for state in states[1:]]
    return json.loads(json.dumps(writing.record("abc", players, steps)))


def duel():
    """Seat 0 makes a wild bid, seat 1 calls it, and then seat 0 leaves."""
    return record_of(scripted(["22333", "12456"], Bid(9, 6), Call.LIAR, ["2233", "12456"], 0))


def answer(record):
    return review.answer(json.dumps(record).encode())


def test_the_command_needs_no_database_and_outlives_bad_lines(tmp_path):
    good = json.dumps(duel(), ensure_ascii=False).encode()
    lines = [codecs.BOM_UTF8 + good + b"\r", b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000, good]
    result = subprocess.run(
        [PROGRAMS / "liarsdice", "review"],
        input=b"\n".join(lines),
        env=clean_environment(LIARSDICE_DATA_DIR=tmp_path / "data"),
        capture_output=True,
        check=True,
    )
    first, *bad, last = map(json.loads, result.stdout.splitlines())
    assert [list(each) for each in bad] == [["error"]] * 4
    assert first == last
    wild, caller = first.pop("players")
    assert (first, caller) == ({"id": "abc"}, {"accuracy": 100})
    assert 0 <= wild["accuracy"] < 30
    assert not list(tmp_path.iterdir())


def test_a_missing_file_is_named(capsys, tmp_path):
    with pytest.raises(SystemExit):
        review.run([str(tmp_path / "nowhere.jsonl")])
    assert "nowhere.jsonl" in capsys.readouterr().err


def test_a_seat_that_made_no_move_of_its_own_has_no_accuracy():
    record = duel()
    record["rounds"][0]["moves"][0]["auto"] = True
    assert answer(record)["players"] == [{"accuracy": None}, {"accuracy": 100}]


def test_a_record_of_any_kind_of_match_reads_back_to_the_same_grades():
    for states in a_match_of_each_kind()[::7]:
        played, read = [state.position for state in states], reading.steps_of(record_of(states))
        assert read[-1].places == played[-1].places
        assert [each.cost for each in grading.decisions(read, [0])] == pytest.approx(
            [each.cost for each in grading.decisions(played, [0])]
        )


def test_the_arenas_records_can_be_reviewed(capsys, tmp_path):
    file = tmp_path / "records.jsonl"
    arena.run(["coach", "easy", "--matches", "4", "--spot-on", "--records", str(file)])
    capsys.readouterr()
    review.run([str(file)])
    records, answers = (
        [json.loads(line) for line in text.splitlines()]
        for text in (file.read_text(), capsys.readouterr().out)
    )
    assert len({each["id"] for each in answers}) == 4
    for record, each in zip(records, answers, strict=True):
        bots = [player["bot"] for player in record["players"]]
        assert each["players"][bots.index("coach")] == {"accuracy": 100}


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"format": 3}, '"format" must be 1 or 2'),
        ({"id": 7}, '"id" must be text'),
        ({"rules": {"preset": "poker"}}, '"preset" that is not one of its choices'),
        ({"rules": {"preset": "classic", "calza": True, "spot_on": True}}, "cannot both be true"),
        ({"players": []}, '"players" must list the 2 seats'),
        ({"rounds": []}, "a list of one or more"),
    ],
)
def test_a_bad_record_is_told_what_is_wrong(changes, says):
    assert says in answer(duel() | changes)["error"]


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"hands": [[2], [3]]}, "as many dice"),
        ({"hands": [[7] * 5] * 2}, "from 1 to 6"),
        ({"loser": 1}, '"loser" must be 0'),
        ({"moves": [{"seat": 0, "move": [2, 2]}]}, "must end with a call or a leave"),
        ({"moves": [{"seat": 0, "move": "fold"}]}, '"move" must be'),
        ({"opener": 2}, '"opener" must be a seat'),
    ],
)
def test_a_round_that_could_not_have_happened_is_named(changes, says):
    record = duel()
    record["rounds"][0] |= changes
    assert answer(record)["error"].startswith("round 1: ")
    assert says in answer(record)["error"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


@pytest.mark.slow
@given(st.data(), ANY_JSON)
def test_any_value_in_any_field_gets_an_answer(data, value):
    record = duel()
    first = record["rounds"][0]
    part = data.draw(st.sampled_from([record, record["rules"], first, *first["moves"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    assert list(answer(record)) in (["error"], ["id", "players"])
