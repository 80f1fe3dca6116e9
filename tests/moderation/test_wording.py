"""What a moderator did to a game is shown as that, and never says which sanction it was."""

import json

import pytest
from django.test import Client

from accounts.models import User
from games.actions import rooms
from games.models import Match, Move
from games.queries.home import SetUp
from tests.support.accounts import become_a_guest, client_of, download, log_in, read, sign_up
from tests.support.moderation import act, list_of, page_of
from tests.support.pages import Page
from tests.support.tables import Party, new_user


@pytest.mark.parametrize("action", ["suspend", "remove_from_match", "delete_account"])
def test_a_removal_is_told_from_a_leave_everywhere(admin_client, action):
    party = Party.in_lobby([new_user(name) for name in ("Ana", "Rob", "Cy")])
    ana, rob, cy = User.objects.filter(is_staff=False).order_by("pk")
    party.press(ana, "start")
    seat = party.users.index(rob)
    act(admin_client, action, rob)
    name = "Former player" if action == "delete_account" else "Rob"
    table = party.seen_by(ana)
    assert table.words(f"#seat-{seat} .count") == "Removed"
    assert f"{name} was removed. Round cancelled." in table.text

    party.leave(cy)
    sheet, match = party.seen_by(ana), party.match
    endings = [each.text for each in sheet.select(".standings .quiet")]
    assert endings[1:] == ["Left in round 2", "Removed"]
    address = match.get_absolute_url()
    replay, review = read(Client(), address, step=2), read(Client(), f"{address}review/")
    assert replay.words(f"#seat-{seat} .count") == "Removed"
    assert "Cy left." in replay.words("#transcript")
    for page in (table, sheet, replay, review):
        assert f"{name} left" not in page.text
        assert "suspen" not in page.text.lower()
    assert all(f"{name} was removed." in page.text for page in (replay, review))
    record = Client().get(f"{address}record.json").json()
    assert [each["name"] for each in record["players"] if each.get("removed")] == [name]

    exits = read(admin_client, page_of(match)).select("tr.has_original .field-departure")
    assert sorted(cell.text.strip() for cell in exits) == ["-", "Left", "Removed"]
    moves = read(admin_client, list_of(Move)).select("td.field-move")
    assert [cell.text for cell in moves] == ["Leave", "Removed"]


def test_the_removed_player_is_not_told_that_they_left(desk):
    party = Party.playing(3)
    user, other, _winner = party.users
    act(desk, "remove_from_match", user)
    assert "You were removed." in party.seen_by(user).text
    party.leave(other)
    assert party.seen_by(user).words("#earnings").startswith("You were removed from this game")
    assert party.seen_by(other).words("#earnings").startswith("You left this game")
    assert json.loads("".join(download(client_of(user))))["matches"][0]["removed"] is True


def test_someone_who_was_already_out_is_not_shown_as_removed(desk):
    party = Party.playing(3)
    while not party.position.exits:
        party.play_round()
    seat = party.position.exits[0].seat
    act(desk, "suspend", party.users[seat])
    assert party.seen_by(None).words(f"#seat-{seat} .count") == "Out"
    assert not party.match.players.filter(removed=True).exists()


def test_a_guest_who_logs_in_to_a_suspended_account_is_removed(desk, client):
    sign_up(Client(), "Ana")
    act(desk, "suspend", User.objects.get(username="Ana"))
    party = Party.in_lobby([host := new_user(), become_a_guest(client)])
    party.press(host, "start")
    log_in(client, "Ana")
    assert "Removed" in party.seen_by(host).words(".standings")


@pytest.mark.parametrize("action", ["abort", "close"])
def test_a_stopped_game_is_not_called_abandoned(desk, action):
    party = Party.playing()
    match, me = party.match, client_of(party.mover)
    act(desk, action, match if action == "abort" else party.table.room)
    address = match.get_absolute_url()
    pages = {
        "Stopped by a moderator": read(me, "/accounts/history/").words(".results"),
        "A moderator stopped the game here.": read(me, address).words("#transcript"),
        "A moderator stopped this game.": read(me, f"{address}review/").words("main"),
        "A moderator stopped it": Page(me.get(f"{address}record.json").content).words("main"),
        "State: Stopped by a moderator": read(desk, page_of(match)).words("#content"),
    }
    for expected, text in pages.items():
        assert expected in text
        assert "abandoned" not in text.lower()


def test_the_admin_lists_abandoned_and_stopped_games_apart(desk):
    stopped, abandoned = Party.playing().match, Party.playing().match
    act(desk, "abort", stopped, abandoned)
    Match.objects.filter(pk=abandoned.pk).update(aborted=False)
    for state, shown in {"aborted": "Stopped by a moderator", "abandoned": "Abandoned"}.items():
        cells = read(desk, list_of(Match), state=state).select("td.field-state")
        assert [cell.text for cell in cells] == [shown]


def test_a_stopped_singleplayer_game_does_not_say_that_its_player_left(desk):
    party = Party(rooms.create_solo(me := new_user(), SetUp()))
    act(desk, "abort", party.match)
    page = read(client_of(me), party.address)
    assert page.words("h1") == "A moderator stopped this game"
    assert "You came" not in page.text


def test_open_tables_are_told_once_a_deleted_players_name_has_gone(admin_client, monkeypatch):
    party = Party.in_lobby([ana := new_user("Ana"), rob := new_user("Rob"), new_user("Cy")])
    party.press(ana, "start")

    def note_names(room):
        named.append(party.match.players.filter(name="Rob").exists())

    named = []
    monkeypatch.setattr("games.actions.deletion.publish", note_names)
    act(admin_client, "delete_account", rob)
    assert named == [False]
