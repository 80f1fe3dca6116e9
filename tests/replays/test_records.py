import gc
import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.models import Match
from games.queries import replays
from games.replays.replay import Replay
from games.rules import Bid, Call, Position, Preset, Rules
from games.rules.state import State
from tests.support.matches import EVERY_RULE_SET, random_match
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def export():
    call_command("export_matches", stdout=(out := StringIO()))
    return [json.loads(line) for line in out.getvalue().splitlines()]


def move(seat, made):
    return {"seat": seat, "move": made, "auto": False}


def test_the_record(client, match):
    response = client.get(f"{match.get_absolute_url()}record.json")
    assert "attachment" in response["Content-Disposition"]
    cancelled = {"hands": None, "loser": None}
    assert [response.json()] == export()
    assert response.json() == {
        "format": 1,
        "id": match.code,
        "rules": {"preset": "classic", "palifico": False, "calza": False},
        "players": [
            {"name": name, "bot": None, "place": place}
            for place, name in enumerate(["Ana", "Ben", "Cy"], 1)
        ],
        "rounds": [
            {
                "opener": 0,
                "dice": [5, 5, 5],
                "hands": [[2, 2, 3, 4, 5], [3, 3, 4, 5, 6], [1, 1, 4, 4, 4]],
                "loser": 1,
                "moves": [move(0, [2, 3]), move(1, [9, 6]), move(2, "liar")],
            },
            {"opener": 1, "dice": [5, 4, 5], "moves": [move(1, [3, 5]), move(2, "leave")]}
            | cancelled,
            {
                "opener": 1,
                "dice": [5, 4, 0],
                "hands": [[1, 2, 3, 4, 5], [2, 2, 4, 6], []],
                "loser": 0,
                "moves": [move(1, [2, 2]), move(0, "liar")],
            },
            {"opener": 0, "dice": [4, 4, 0], "moves": [move(1, "leave")]} | cancelled,
        ],
    }


def test_every_record_plays_through_the_rules_to_its_own_result():
    users = [new_user() for _ in range(6)]
    for seed, rules in enumerate(EVERY_RULE_SET):
        seats = 2 + seed % 5
        stored(random_match(rules, seats, seed), users[:seats])
    records = export()
    assert len(records) == len(EVERY_RULE_SET)
    assert sum(each["hands"] is None for record in records for each in record["rounds"]) > 5
    for record in records:
        rules = Rules(Preset(record["rules"].pop("preset")), **record["rules"])
        old = rules.preset != "bar" and not rules.spot_on and rules.starting_dice == 5
        assert record["format"] == (1 if old else 2)
        state = State(Position.start(rules, len(record["players"]), record["rounds"][0]["opener"]))
        for played in record["rounds"]:
            assert (state.position.opener, list(state.position.dice)) == (
                played["opener"],
                played["dice"],
            )
            state = state.roll(played["hands"] or [[2] * count for count in played["dice"]])
            for seat, made, auto in (each.values() for each in played["moves"]):
                if made == "leave":
                    state = state.leave(seat)
                else:
                    state = state.play(
                        seat, Call(made) if isinstance(made, str) else Bid(*made), auto
                    )
            assert played["loser"] == (state.position.reveal and state.position.reveal.loser)
            pairs = enumerate(zip(played["dice"], state.position.dice, strict=True))
            lost = {seat for seat, (had, has) in pairs if has < had and played["hands"]}
            assert "losers" not in played if old else set(played["losers"]) == lost
        assert state.position.places == {
            seat: player["place"] for seat, player in enumerate(record["players"])
        }


def test_a_match_with_no_winner_has_no_record(client):
    Party.playing()
    abandoned = stored(scripted(["12345", "12345"]))
    assert export() == []
    assert client.get(f"{abandoned.get_absolute_url()}record.json").status_code == 404


def test_the_export_holds_one_batch_at_a_time(monkeypatch):
    def in_memory():
        gc.collect()
        return sum(type(each) in (Match, Replay) for each in gc.get_objects())

    class Reader(StringIO):
        def write(self, line):
            if json.loads(line)["id"] in (codes[0], codes[-1]):
                held.append(in_memory())

    monkeypatch.setattr(replays, "BATCH", 5)
    users, held = [new_user(), new_user()], []
    codes = [stored(scripted(["12345", "12345"], 0), users).code for _ in range(40)]
    before = in_memory()
    call_command("export_matches", stdout=Reader())
    assert len(held) == 2
    assert max(held) - before <= 12
