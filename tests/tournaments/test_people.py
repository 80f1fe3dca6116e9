"""A tournament's share of merging, deletion, the download and moderation."""

import json

import pytest
from django.test import Client

from accounts.models import User
from games.actions import deletion
from games.actions.merge_guest import merge_guest
from games.models import Match
from moderation.models import AuditEntry, Report
from tests.support.accounts import become_a_guest, client_of, download, read
from tests.support.moderation import act, buttons, new_moderator, report
from tests.support.tables import new_user
from tests.support.tournaments import Event

pytestmark = pytest.mark.django_db


@pytest.fixture
def desk():
    return client_of(new_moderator())


def test_a_guest_who_logs_in_keeps_their_seat_their_points_and_their_role():
    event, account = Event(2, rounds=2), new_user()
    guest = event.join(become_a_guest(Client()))
    event.act_on(guest, "hand-over")
    event.press(guest, "deal 1")
    event.play_round()
    event.wait()
    points = event.standing(guest).score.points
    merge_guest(guest, account)
    assert client_of(account).get(event.address).url == event.tables[0].address
    assert event.standing(account).score.points == points
    assert event.press(account, "end") == ""


def test_someone_who_entered_twice_ends_with_one_entry_and_one_score_a_round():
    event = Event.started(2)
    account = event.users[0]
    guest = event.join(become_a_guest(Client()))
    event.press(account, "sit-out")
    event.play_round()
    event.wait()
    event.play_round()
    expected = event.standing(account).by_round[0], event.standing(guest).by_round[1]
    merge_guest(guest, account)
    assert event.standing(account).by_round == expected
    assert len(event.overview.standings) == 2


def test_two_entries_at_one_table_do_not_add_up():
    event = Event(1, rounds=1)
    guest = event.join(become_a_guest(Client()))
    event.organise("deal 1")
    event.play_round()
    merge_guest(guest, event.users[0])
    assert [(each.user_id, each.score.points) for each in event.overview.standings] == [
        (event.users[0].pk, 60),
        (None, 0),
    ]


def test_of_two_seats_at_one_table_the_one_that_goes_on_playing_counts():
    event = Event(1)
    guest = event.join(become_a_guest(Client()))
    account = event.join()
    event.organise("deal 1")
    merge_guest(guest, account)
    assert account.tournament_entries.get().seatings.get().player.user == account


def test_a_removed_account_cannot_come_back_as_a_guest(django_capture_on_commit_callbacks):
    event = Event(3)
    event.act_on(account := event.users[0], "remove")
    guest = event.join(become_a_guest(Client()))
    event.organise("deal 1")
    with django_capture_on_commit_callbacks(execute=True):
        merge_guest(guest, account)
    assert account.pk not in event.overview.by_user
    assert account.played.get().removed


def test_a_deleted_player_keeps_a_nameless_row_and_the_rest_play_on():
    event = Event.started(3)
    event.play_round()
    event.wait()
    gone, never_played = event.users[0], event.join()
    for user in (gone, never_played):
        deletion.delete_account(user)
    event.play_to_the_end()
    names = [each.text for each in event.page(event.organiser).select("#standings bdi")]
    assert sorted(names) == sorted(["Former player", *(user.name for user in event.users[1:])])


def test_the_download_has_what_was_organised_joined_and_won():
    event = Event.started(2, rounds=1, name="Cup")
    event.play_round()
    winner = User.objects.get(pk=event.overview.standings[0].user_id)
    theirs, mine = (
        json.loads("".join(download(client_of(user))))["tournaments"]
        for user in (event.organiser, winner)
    )
    assert [each["name"] for each in theirs["organised"]] == ["Cup"]
    assert [(each["name"], each["place"]) for each in mine["joined"]] == [("Cup", 1)]
    assert mine["results"] == [{"code": event.code, "round": 1, "points": 60}]


def test_a_suspended_player_is_not_dealt_in(desk):
    event = Event.started(3)
    act(desk, "suspend", event.users[0])
    event.play_round()
    event.wait()
    assert event.seated == [user.pk for user in event.users[1:]]


def test_a_tournament_can_be_reported_and_renamed(desk):
    event = Event(1, name="Rude words")
    event.act_on(heir := event.join(), "hand-over")
    form = read(client := client_of(event.users[0]), "/report/", tournament=event.code)
    assert "Rude words" in form.words("textarea")
    report(client, {"tournament": event.code}, player=event.organiser.pk)
    assert Report.objects.get().player == event.organiser

    assert "Done" in act(desk, "rename_tournament", event.tournament, name="Friday cup")
    assert event.page(event.users[0]).words("h1") == "Friday cup"
    assert "Friday cup" in heir.notices.get().text
    assert "Rude words" in AuditEntry.objects.get().subject


def test_a_moderator_stops_its_games_and_nobody_gets_a_trophy(desk):
    event = Event.started(7)
    event.play_round()
    event.wait()
    assert "Done" in act(desk, "stop_tournament", event.tournament)
    event.sweep()
    event.wait()
    assert Match.objects.filter(aborted=True).count() == 2 == event.tournament.round
    assert event.page(event.users[0]).words("#detail") == "A moderator stopped it."
    assert all(user.notices.count() == 1 for user in (event.organiser, *event.users))
    assert not event.tournament.entries.filter(trophy=True).exists()
    assert buttons(desk, event.tournament) == ["Rename the tournament"]
