"""The table explains a rule at the moment that it matters."""

import pytest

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
