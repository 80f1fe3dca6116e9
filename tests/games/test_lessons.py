"""The table explains a rule at the moment that it matters."""

import pytest

from games.actions import dice
from tests.support.tables import Party

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("_all_twos")]


def lessons(party, user):
    return [line.text for line in party.seen_by(user).select(".lesson:not(.hint)")]


def test_calza_says_what_a_miss_costs():
    party = Party.playing(choices=["calza on", "preset beginner"])
    assert lessons(party, party.mover) == []
    party.bid(2, 1)
    assert lessons(party, party.mover) == ["Calza wins a die back if exact. A miss costs a die."]
    rules = party.seen_by(None).select("#rules dt")
    assert [name.text for name in rules] == ["Raising", "Liar!", "Calza"]


def test_a_palifico_reveal_says_why_no_wilds_counted():
    party, why = Party.playing(3, choices=["palifico on"]), "1s are not wild in a Palifico round."
    for _ in range(4):
        party.play_round()
    assert why not in party.seen_by(None).words("#last-round")
    party.bid(1, 2)
    party.call()
    assert lessons(party, None) == [why]
    assert why in party.seen_by(None).words("#last-round")


def test_in_bar_the_dice_and_the_words_show_when_ones_stop_being_wild(monkeypatch):
    monkeypatch.setattr(dice, "roll", lambda counts: [(1, 4)] * len(counts))
    party = Party.playing(choices=["preset bar", "starting_dice 2"])
    before = party.seen_by(party.mover)
    assert [face["value"] for face in before.select("[name=face]")] == list("234561")
    assert before.words(".on-ones") == "A bid on 1s stops them being wild."
    assert before.select(".mine .die-wild")

    party.bid(1, 1)
    heard = [line.text for line in party.seen_by(None).select("#latest-events li")]
    assert heard[0].endswith("bids 1 one. 1s are no longer wild.")
    party.bid(3, 4)
    for user in [*party.users, None]:
        page = party.seen_by(user)
        assert not page.select(".die-wild")
        assert page.words("#bar em") == "1s not wild"
        assert page.words(".lesson.rule") == "1s were bid, so no more wilds this round."

    party.call()
    assert lessons(party, None) == ["1s were bid, so they did not count as wild."]
    assert "Found 2." in party.seen_by(None).words("#tally")


def test_spot_on_is_explained_and_each_loser_is_shown_losing_a_die():
    party = Party.playing(3, choices=["spot_on on", "starting_dice 2"])
    bidder = party.mover
    party.bid(6, 2)
    claimer = party.mover
    assert lessons(party, claimer)[-1].startswith("Spot on costs the rest a die if exact.")
    party.press(claimer, "spot-on")
    assert party.seen_by(claimer).words("#tally .working b") == "Everyone else loses a die."
    page = party.seen_by(bidder)
    assert (page.words(".stamp"), len(page.select(".lost-die"))) == ("Spot on", 2)
    assert len(page.select(".count i")) == 6
    assert page.words("[data-kind=call]").endswith(f"but {claimer.name} loses a die. You have 1.")


@pytest.mark.parametrize("quantity", [5, 6])
def test_a_spot_on_lights_every_seat_whether_or_not_it_is_right(quantity):
    party = Party.playing(3, choices=["spot_on on", "starting_dice 2"])
    party.bid(quantity, 2)
    party.press(party.mover, "spot-on")
    assert len(party.seen_by(None).select(".lit")) == 3


def test_hints_are_there_to_be_turned_on_in_any_round():
    party = Party.playing()
    for _ in range(4):
        party.play_round()
    assert party.seen_by(party.mover).select(".hint")


@pytest.mark.parametrize("quantity", [1, 6])
def test_a_call_that_risks_a_last_die_looks_the_same_whoever_loses(quantity):
    party = Party.playing()
    for _ in range(4):
        party.bid(party.position.ladder.dice, 6)
        party.call()
        assert not party.seen_by(None).select("#suspense")
        party.wait()
    party.bid(quantity, 2 if quantity == 1 else 6)
    party.call()
    assert party.position.over == (quantity == 6)
    assert all(party.seen_by(user).select("#suspense") for user in party.users)
