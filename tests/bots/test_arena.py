import json
import shlex
import subprocess
import sys
from collections import Counter

import pytest

from games.arena import command, matches
from games.bots import BOTS
from tests.support.matches import CLASSIC
from tests.support.processes import clean_environment
from tests.support.sites import PROGRAMS


def arena(capsys, *arguments):
    command.run(list(arguments))
    printed = capsys.readouterr()
    return [line.split() for line in printed.out.splitlines()[2:]], printed.err


def program(code):
    return "exec:" + shlex.join([sys.executable, "-c", code])


@pytest.mark.slow
def test_the_engine_can_enter_and_no_data_folder_is_made(tmp_path):
    engine = "exec:" + shlex.join([str(PROGRAMS / "liarsdice"), "engine"])
    options = ["--matches", "6", "--calza", "--palifico", "--seconds", "10"]
    result = subprocess.run(
        [PROGRAMS / "liarsdice", "arena", engine, "easy", "timeout", *options],
        env=clean_environment(LIARSDICE_DATA_DIR=tmp_path / "data"),
        capture_output=True,
        text=True,
        check=True,
    )
    rows = [line.split() for line in result.stdout.splitlines()[2:]]
    assert sum(int(row[0]) for row in rows) == 6
    assert [row[5] for row in rows] == ["0"] * 3
    assert "6/6" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_seed_repeats_its_result(capsys):
    first, again, other = (
        arena(capsys, "easy", "timeout", "easy", "--matches", "30", "--seed", seed)[0]
        for seed in "112"
    )
    assert first == again != other


def test_everyone_opens_equally_often_and_sits_before_each_of_the_others():
    openers, movers = Counter(), []

    def entrant(name):
        def choose(view):
            if view.position.round == 1 and len(view.position.bids) < 2:
                movers.append(name)
                openers[name] += not view.position.bids
            return BOTS["timeout"](view)

        return choose

    list(matches.play([entrant(name) for name in "abc"], CLASSIC, 24, seed=1))
    assert openers == {"a": 8, "b": 8, "c": 8}
    assert len(set(zip(movers[::2], movers[1::2], strict=True))) == 6


@pytest.mark.slow
def test_a_program_is_told_the_house_rules_and_may_call_spot_on(capsys):
    code = """
import json, sys
for request in map(json.loads, sys.stdin):
    assert (request["rules"], request["spot_on"], request["starting_dice"]) == ("bar", True, 2)
    print(json.dumps({"move": "spot-on" if request["bids"] else [1, 1]}), flush=True)
"""
    options = ["--rules", "bar", "--spot-on", "--starting-dice", "2", "--seconds", "5"]
    rows, _errors = arena(capsys, program(code), "easy", "--matches", "4", *options)
    forfeits = rows[0][5]
    assert forfeits == "0"


def test_a_program_is_sent_the_legal_bids_and_the_rounds_of_the_record(capsys, tmp_path):
    requests, records = tmp_path / "requests", tmp_path / "records"
    code = f"""
import json, sys
for line in sys.stdin:
    print(line, end="", file=open({str(requests)!r}, "a"), flush=True)
    request = json.loads(line)
    print(json.dumps({{"move": "liar" if request["bids"] else request["legal"][0]}}), flush=True)
"""
    options = ["--matches", "1", "--seconds", "5", "--records", str(records)]
    rows, _errors = arena(capsys, program(code), "easy", *options)
    assert rows[0][5] == "0"
    record = json.loads(records.read_text())
    assert {player["bot"] for player in record["players"]} == {"exec", "easy"}
    rounds = record["rounds"]
    pasts = [json.loads(line)["past"] for line in requests.read_text().splitlines()]
    assert [each for each in pasts if each != rounds[: len(each)]] == []
    assert {len(each) for each in pasts} == set(range(len(rounds)))


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("import time; time.sleep(60)", "it gave no answer in 1 s"),
        ("pass", "it stopped without answering"),
        ("input(); print('hello')", "not a JSON object with a \"move\": 'hello'"),
        ("""input(); print('{"move": [11, 6]}')""", "[11, 6] is illegal"),
        ("""input(); print('{"move": [9.0, 6]}')""", "[9.0, 6] is illegal"),
        ("""input(); print('{"move": "calza"}')""", '"calza" is illegal'),
    ],
)
@pytest.mark.slow
def test_a_program_at_fault_forfeits_and_is_told_why(capsys, code, says):
    seconds = "0.1" if "sleep" in code else "5"
    rows, errors = arena(capsys, program(code), "easy", "--matches", "2", "--seconds", seconds)
    assert [(row[0], row[5]) for row in rows] == [("0", "2"), ("2", "0")]
    assert errors.count(says) == 2


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--calza", "--spot-on"], "--calza and --spot-on cannot be played together"),
        (["--starting-dice", "6"], "--starting-dice: invalid choice"),
        (["hard"], "name 2 to 6 entrants"),
        (["hard", "expert"], "'expert' is not one of easy"),
        (["hard", "exec:"], "it is empty"),
        (["hard", "exec:no-such-program"], "cannot run"),
        (["--matches", "0"], "at least 1"),
        (["--records", "no-such-folder/records.jsonl"], "no-such-folder"),
        (["--seconds", "nan"], "above 0"),
    ],
)
def test_a_bad_line_up_is_explained(capsys, arguments, says):
    with pytest.raises(SystemExit):
        command.run(arguments)
    assert says in capsys.readouterr().err


def test_the_interval_is_wilsons():
    assert matches.interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert matches.interval(0, 10)[0] == 0


def test_the_arena_gives_up_on_a_program_that_never_plays():
    with pytest.raises(SystemExit, match="each of the first 5 matches"):
        command.run([program("pass"), "easy"])
