"""Two people with one name are told apart wherever their table is shown."""

import pytest

from accounts.models import User
from games.actions import deletion, seats
from games.models import Match, Room
from moderation.models import Report
from tests.support.accounts import client_of, read
from tests.support.moderation import report
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def guest(name):
    user = new_user()
    user.guest_name = name
    user.save()
    return user


def seated(party):
    return [seat.character.name for seat in party.scene.seats]


def playing(party):
    return dict(zip(party.users, (each.name for each in party.scene.players), strict=True))


def texts(page, selector):
    return sorted(each.text.strip() for each in page.select(selector))


@pytest.fixture
def anas():
    """In the order that they sit down, which is not the order of their accounts."""
    return [guest("Ana") for _ in range(2)][::-1]


@pytest.fixture
def party(anas):
    party = Party.in_lobby(anas)
    party.press(anas[0], "start")
    return party


def test_the_lobby_marks_look_alikes_and_bots_in_the_order_that_they_sat_down():
    host = guest("Rufus")
    User.objects.filter(pk=host.pk).update(portrait="cat")
    party = Party.in_lobby([host], choices=["add-bot easy"])
    for name in ("O'Neil", "o’neil", "Ruf\u057ds", "Ben"):
        seats.take_seat(party.code, guest(name))
    expected = ["Rufus", "Rufus (2)", "O'Neil", "o’neil (2)", "Ruf\u057ds (3)", "Ben"]
    page = party.seen_by(host)
    assert [each.text for each in page.select(".chairs .name")] == expected
    assert "Remove o’neil (2)" in page.words("#score")


def test_a_mark_lasts_through_a_match_and_a_rematch_and_a_latecomer_takes_the_next(anas, party):
    marks = dict(zip(anas, ["Ana", "Ana (2)"], strict=True))
    assert playing(party) == marks
    seats.take_seat(party.code, late := guest("Ana"))
    assert seated(party) == ["Ana", "Ana (2)", "Ana (3)"]
    assert texts(party.seen_by(late), ".seat .name") == ["Ana", "Ana (2)"]
    assert f"{marks[party.mover]}’s turn" in party.seen_by(late).text
    party.play_to_the_end()
    assert texts(party.seen_by(late), ".standings .name") == ["Ana", "Ana (2)"]
    for ana in anas:
        party.press(ana, "rematch")
    assert playing(party) == marks | {late: "Ana (3)"}


@pytest.mark.parametrize("leaver", [0, 1])
def test_nobodys_mark_changes_in_a_match_when_a_namesake_leaves(anas, party, leaver):
    before = playing(party)
    party.leave(anas[leaver])
    assert playing(party) == before
    assert seated(party) == [before[anas[1 - leaver]]]


def test_taking_a_players_name_during_their_match_is_marked():
    party = Party.in_lobby([host := guest("Ben"), guest("Ana")])
    party.press(host, "start")
    User.objects.filter(pk=host.pk).update(guest_name="Ana")
    assert seated(party) == ["Ana (2)", "Ana"]


def test_a_finished_match_is_marked_everywhere_but_in_its_record(client, anas, party):
    party.leave(anas[1])
    Match.objects.update(public=True)
    Room.objects.update(kind=Room.Kind.QUICK)
    address = party.match.get_absolute_url()
    replay = read(client, address)
    assert texts(replay, ".seat .name") == ["Ana", "Ana (2)"]
    assert "Ana (2) left." in replay.words("#transcript")
    assert "Ana (2)" in replay.words("title")
    assert texts(read(client, address + "review/"), "h3 bdi") == ["Ana", "Ana (2)"]
    assert texts(read(client, "/watch/"), ".players bdi") == ["Ana", "Ana (2)"]
    assert texts(read(client_of(anas[0]), "/accounts/history/"), ".results bdi") == ["Ana (2)"]
    record = client.get(replay.find("a", string="Download")["href"]).json()
    assert [player["name"] for player in record["players"]] == ["Ana", "Ana"]


def test_two_former_players_are_told_apart(client, anas, party):
    match = party.match
    for ana in anas:
        deletion.delete_account(ana)
    shown = texts(read(client, match.get_absolute_url()), ".seat .name")
    assert shown == ["Former player", "Former player (2)"]


@pytest.mark.parametrize("where", ["room", "match"])
def test_a_report_names_the_right_one(admin_client, anas, party, where):
    party.leave(anas[1])
    query = {where: party.code if where == "room" else party.match.code}
    options = read(client_of(new_user()), "/report/", **query).select("[name=player]")
    offered = {int(each["value"]): each.parent.text for each in options}
    assert offered == {anas[0].pk: "Ana", anas[1].pk: "Ana (2)"}

    report(client_of(anas[0]), query, player=anas[1].pk)
    made = Report.objects.get(player=anas[1], name="Ana")
    page = read(admin_client, f"/admin/moderation/report/{made.pk}/change/")
    assert page.words(".field-player_in_match .readonly") == "Ana (2)"
    assert page.words(".field-reporter_in_match .readonly") == "Ana"


def test_the_admins_history_marks_them(admin_client, anas, party):
    party.leave(anas[1])
    for address in ("match/", f"match/{party.match.pk}/change/", "move/"):
        assert "Ana (2)" in read(admin_client, f"/admin/games/{address}").words("#content")
