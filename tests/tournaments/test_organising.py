"""Creating a tournament, and the organiser's buttons."""

import pytest
from django.test import Client

from accounts.models import Sanction, User
from games.rules import Preset, Rules
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.tables import new_user
from tests.support.tournaments import Event
from tournaments.models import Tournament

pytestmark = pytest.mark.django_db


def test_the_defaults_need_no_typing_and_the_organiser_is_not_entered(client):
    form = read(client, "/tournaments/")
    assert "About 37 minutes" in form.words("#length")
    chosen = {each["name"]: each["value"] for each in form.select("input[checked]")}
    for fields in (chosen, {}):
        page = Page(client.post("/tournaments/", fields, follow=True).content)
        made = Tournament.objects.latest("pk")
        assert (made.rounds, made.final, made.rules) == (3, False, Rules(starting_dice=3))
        assert page.can_press("join")
        assert not page.can_press("start")
        assert not made.entries.exists()


def test_its_tables_play_the_chosen_rules(client):
    choices = {"preset": "bar", "starting_dice": 4, "spot_on": "on", "rounds": 1}
    assert "4 dice each. With Spot on. About" in client.get("/tournaments/length/", choices).text
    (table,) = Event.started(2, **choices).tables
    assert table.match.rules == Rules(Preset.BAR, starting_dice=4, spot_on=True)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Zoe\u0308’s\u00a0 cup\r\n🎉 ", "Zoë’s cup 🎉"),
        ("<b>{{ 7 }}</b> & %s", "<b>{{ 7 }}</b> & %s"),
        ("\u200b\u202e", "Liar’s Dice tournament"),
    ],
)
def test_its_name_stays_text(typed, shown):
    event = Event(1, name=typed)
    for part in ("", "screen/"):
        assert event.page(event.organiser, part).words("h1") == shown
    assert read(client_of(event.organiser), "/tournaments/").words(".past bdi") == shown


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "x" * 51}, "at most 50"),
        ({"name": "a\x1bb"}, "control character"),
        ({"rounds": 7}, "7 is not one of"),
        ({"calza": "on", "spot_on": "on"}, "Calza"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(client, fields, message):
    sent = {"name": "Kept", "starting_dice": 4} | fields
    page = Page(client.post("/tournaments/", sent).content)
    assert message in page.words(".errorlist")
    assert page.select_one("[name=name][type=text]")["value"] == sent["name"]
    assert page.select_one("[name=starting_dice][checked]")["value"] == "4"
    assert not (Tournament.objects.exists())
    assert not (User.objects.exists())


def test_a_muted_player_cannot_choose_the_name():
    client = client_of(user := new_user())
    user.sanctions.create(kind=Sanction.Kind.MUTE)
    assert b"You are muted" in client.post("/tournaments/", {"name": "Rude"}).content
    assert client.post("/tournaments/").status_code == 302


def test_start_needs_two_people_and_works_once():
    event = Event(2)
    event.close_page(event.users[0])
    assert "at least two" in event.organise("deal 1")
    event.page(event.users[0])
    assert event.organise("deal 1") == ""
    assert "already started" in event.organise("deal 1")
    event.play_round()
    assert "already started" in event.organise("deal 1")
    assert event.tournament.heats.count() == 1


def test_nobody_else_can_do_what_the_organiser_does():
    event = Event.started(3)
    player, other, _third = event.users
    before = vars(event.tournament) | {"_state": None}
    refusals = [event.press(player, each) for each in ("deal 2", "pause", "resume", "call-time 1")]
    refusals += [event.press(new_user(), "end")]
    refusals += [event.act_on(other, button, by=player) for button in ("remove", "hand-over")]
    visitor = Client().post(event.address, {"action": "end", "confirmed": ""}, follow=True)
    assert set(refusals) == {Page(visitor.content).words(".message.error")}
    assert set(refusals) == {"Only the organiser can do that."}
    assert vars(event.tournament) | {"_state": None} == before
    assert not event.page(player).select("#organiser")


def test_what_cannot_be_undone_is_asked_about_first():
    event = Event.started(2)
    for user, action in [
        (event.organiser, "end"),
        (event.organiser, "call-time 1"),
        (event.users[0], "leave"),
    ]:
        assert Page(client_of(user).post(event.address, {"action": action}).content).select(
            "[name=confirmed]"
        )
    chosen = {"action": "remove", "entry": event.standing(event.users[0]).entry}
    asked = Page(client_of(event.organiser).post(f"{event.address}people/", chosen).content)
    assert asked.words("h1") == f"Remove {event.users[0]}?"
    assert (event.tournament.stage, len(event.overview.entrants)) == ("playing", 2)


def test_a_pause_holds_the_next_round_but_not_for_ever():
    event = Event.started(2)
    event.organise("pause")
    assert event.tables[0].table.live_game
    assert not event.tables[0].match.paused
    event.play_round()
    assert event.page(event.users[0]).words("#headline") == "Paused"
    assert (event.tournament.due_at - event.tournament.timed_from).seconds == 15 * 60
    event.wait()
    assert event.page(event.users[0]).words("#headline") == "Next: Round 2 of 3"

    event.organise("pause")
    event.organise("resume")
    assert (event.tournament.due_at - event.tournament.timed_from).seconds == 30
    assert event.organise("deal 2") == ""


def test_someone_removed_loses_their_seat_and_their_row_and_cannot_come_back():
    event = Event.started(3)
    rude = event.users[0]
    assert event.act_on(rude, "remove") == ""
    assert event.tables[0].match.players.get(user=rude).removed
    assert "removed you" in event.press(rude, "join")
    assert "removed you" in event.page(rude).words("#my-part")
    event.play_to_the_end()
    assert rude.name not in event.page(event.organiser).words("#live").split()


def test_handing_over():
    event = Event(2)
    event.act_on(event.users[1], "hand-over")
    assert event.organise("deal 1") == "Only the organiser can do that."
    assert event.press(event.users[1], "deal 1") == ""


@pytest.mark.parametrize("how", ["deleted", "suspended"])
def test_the_first_to_join_takes_over_from_an_organiser_who_cannot_return(how):
    event = Event(2)
    if how == "deleted":
        event.organiser.delete()
    else:
        event.organiser.sanctions.create(kind=Sanction.Kind.SUSPENSION)
    assert [event.page(user).can_press("start") for user in event.users] == [True, False]


def test_ending_early_scores_the_tables_in_play():
    event = Event.started(2)
    event.play_round()
    event.wait()
    event.organise("end")
    event.sweep()
    assert sorted(each.by_round for each in event.overview.standings) == [(0, 30), (60, 30)]
    assert event.page(event.users[0]).words("caption") == "Final standings"
    assert event.tournament.entries.filter(trophy=True).count() == 1
