"""Choosing house rules, and what they do to a match's places, pay and replay."""

from dataclasses import replace

import pytest
from django.db import IntegrityError

from games import rule_options
from games.actions import dice, settlement
from games.arena.matches import play
from games.bots import BOTS
from games.errors import Refused
from games.models import Match, Room
from games.progression import rewards
from games.rendering.text import length
from games.rules import OPTIONS, Preset, Rules
from tests.support.matches import BAR, presses_for, random_match
from tests.support.pages import Page
from tests.support.tables import Party, new_user, paid_by_place

pytestmark = pytest.mark.django_db

UNUSUAL = Rules(Preset.BAR, palifico=True, spot_on=True, starting_dice=3)
SOLO = {"bots": 2, "level": "hard", "preset": "bar"}


def test_every_option_has_its_words():
    assert list(rule_options.OFFERED) == list(OPTIONS)


def test_the_hosts_choices_are_shown_to_all_and_kept_by_the_match():
    party = Party.playing(choices=[*presses_for(UNUSUAL), "turn 300"])
    assert party.seen_by(None).words("#room-terms") == (
        "Bar rules: 1s are wild until bid. 3 dice each. With Palifico and Spot on."
        " 5 minutes a turn."
    )
    assert (party.position.rules, party.position.dice) == (UNUSUAL, (3, 3))
    assert party.seconds_left == pytest.approx(300, abs=2)


@pytest.mark.parametrize(
    ("press", "message"),
    [
        ("spot_on on", "Calza and Spot on cannot be played together"),
        ("starting_dice 6", "“Dice each” must be one of: 2, 3, 4, 5"),
        ("preset pub", "“Rules” must be one of: classic, beginner, bar"),
        ("palifico instead", "“Palifico” must be one of: on, off"),
    ],
)
def test_a_host_is_told_which_choice_cannot_be_played(press, message):
    party = Party.in_lobby([host := new_user()], choices=["calza on"])
    with pytest.raises(Refused, match=message):
        party.press(host, press)
    assert party.table.room.rules == Rules(calza=True)


def test_the_switch_for_one_exact_call_turns_the_other_off():
    party = Party.in_lobby([host := new_user()], choices=["calza on"])
    party.press(host, party.seen_by(host).select_one("#switch-spot_on")["value"])
    assert party.table.room.rules == Rules(spot_on=True)


@pytest.mark.parametrize("terms", [{"calza": True, "spot_on": True}, {"starting_dice": 1}])
def test_the_database_refuses_them_too(terms):
    with pytest.raises(IntegrityError):
        Room.objects.create(kind=Room.Kind.SOLO, **terms)


def test_the_host_is_told_how_long_it_takes_and_what_cannot_matter():
    host, *friends = (new_user() for _ in range(6))
    pair, six = Party.in_lobby([host, friends[0]]), Party.in_lobby([host, *friends])
    assert pair.seen_by(host).words("#switch-palifico .no-effect") == "No effect with two players"
    assert not six.seen_by(host).select(".no-effect")
    assert six.seen_by(host).words("#length") == "About 26 minutes for 6 players."
    six.press(host, "starting_dice 2")
    assert six.seen_by(host).words("#length") == "About 7 minutes for 6 players."
    alone = Party.in_lobby([host]).seen_by(host)
    assert alone.words("#length") == "About 4 min for 2 players, 26 for 6."


@pytest.mark.parametrize(("seats", "starting_dice"), [(2, 2), (3, 5), (6, 2)])
def test_the_estimate_is_near_the_moves_that_bots_make(seats, starting_dice):
    def counted(view):
        moves.append(view)
        return BOTS["medium"](view)

    moves, rules = [], Rules(starting_dice=starting_dice)
    list(play([counted] * seats, rules, matches=12, seed=1))
    assert length.moves(rules, seats) == pytest.approx(len(moves) / 12, rel=0.25)


def test_singleplayer_takes_and_remembers_house_rules(client):
    client.post("/play/", SOLO | {"starting_dice": 3, "palifico": "on", "spot_on": "on"})
    assert Match.objects.get().rules == UNUSUAL
    chosen = Page(client.get("/").content).select(".rule-options [checked]")
    assert [(each["name"], each.get("value")) for each in chosen] == [
        *(("preset", "bar"), ("starting_dice", "3"), ("palifico", None), ("spot_on", None))
    ]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"calza": "on", "spot_on": "on"}, "Calza and Spot on cannot be played together"),
        ({"starting_dice": 7}, "“Dice each” must be one of: 2, 3, 4, 5"),
        ({"spot_on": "maybe"}, "“Spot on” must be one of: on"),
    ],
)
def test_the_singleplayer_form_names_what_is_wrong_and_keeps_the_rest(client, wrong, message):
    page = Page(client.post("/play/", SOLO | wrong).content)
    assert message in page.words("details[open] .errorlist")
    assert page.select("[value=bar][checked]")
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("starting_dice", "met", "paid"),
    [(5, 0, (50, 6)), (4, 0, (40, 5)), (3, 0, (30, 4)), (2, 0, (20, 3)), (3, 20, (15, 2))],
)
def test_fewer_dice_pay_their_share_rounded_up(starting_dice, met, paid):
    end = random_match(replace(BAR, starting_dice=starting_dice), seats=2, seed=2)[-1].position
    assert rewards.total(rewards.earned(end, end.still_in[0], {0, 1}, met))[1:] == paid


def test_a_spot_on_that_puts_three_out_gives_the_right_places_pay_and_replay(client, monkeypatch):
    monkeypatch.setattr(dice, "roll", lambda counts: [(2,) * count for count in counts])
    party = Party.playing(4, choices=["starting_dice 2", "spot_on on"])
    claimer = (party.position.to_move + 1) % 4
    party.bid(8, 2)
    party.press(party.mover, "spot-on")
    party.wait()
    for quantity in range(2, 6):
        party.bid(quantity, 2)
    party.press(party.mover, "spot-on")
    settlement.settle_all()

    clockwise = [(claimer + step) % 4 for step in range(4)]
    assert [party.table.game.players[seat].place for seat in clockwise] == [1, 4, 3, 2]
    assert paid_by_place(party) == [(32, 4), (20, 2), (16, 2), (12, 1)]
    winner, *losers = (party.users[seat].name for seat in clockwise)
    replay = party.match.get_absolute_url()
    told = Page(client.get(replay).content).select("#transcript a")[-1].text
    outs = " ".join(f"{name} is out." for name in losers)
    assert f"It was exact. Everyone but {winner} loses a die. {outs} Going clockwise" in told
    assert party.seen_by(party.users[clockwise[1]]).words("#tally").endswith("your last die.")
    record = client.get(f"{replay}record.json").json()
    last = record["rounds"][-1]
    assert (record["format"], last["loser"], last["losers"]) == (2, None, clockwise[1:])
    review = Page(client.get(f"{replay}review/?round=2").content)
    assert "The call won: there were 5." in review.words("#moves")
