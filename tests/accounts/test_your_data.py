import json

import pytest

from accounts import ledger
from accounts.models import PendingEmail, User
from games.actions import rooms, settlement
from games.models import Match, Player
from games.queries.home import SetUp
from tests.support.accounts import become_a_guest, client_of, download, profile, sign_up
from tests.support.pages import Page
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user, played
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana(client):
    sign_up(client, "Anastasia", email="ana@example.com")
    return User.objects.get()


def delete(client, password=PASSWORD):
    return client.post("/accounts/delete/", {"password": password})


def test_a_long_career_is_downloaded_a_part_at_a_time(client, ana):
    assert json.loads("".join(download(client)))["matches"] == []
    PendingEmail.objects.create(user=ana, email="new@example.com")
    for _ in range(45):
        stored(scripted(["12345", "12345"], 0), [ana, new_user()])
    parts = download(client)
    data = json.loads("".join(parts))
    assert [len(match["moves"]) for match in data["matches"]] == [1] * 45
    assert max(part.count("started_at") for part in parts) == 20
    assert data["account"]["pending_email"] == "new@example.com"


def test_the_download_has_the_account_the_ledger_and_my_moves(client, ana):
    party = played([ana, User.objects.create_user("Ben", "ben@example.com")])
    data = json.loads(text := "".join(download(client)))
    assert data["account"]["email"] == "ana@example.com"
    assert sum(entry["xp"] for entry in data["ledger"]) == data["xp"] > 0
    (match,) = data["matches"]
    assert {player["name"] for player in match["players"]} == {"Anastasia", "Ben"}
    assert len(match["moves"]) == party.position.round
    for secret in ("ben@example.com", ana.password):
        assert secret not in text


def test_deleting_needs_the_password(client, ana):
    assert "not your password" in Page(delete(client, "wrong").content).words(".errorlist")
    assert User.objects.filter(pk=ana.pk).exists()


def test_deleting_leaves_other_peoples_matches_whole_and_nameless(client, ana):
    friend = new_user()
    party = played([ana, friend])
    rooms.create_solo(ana, SetUp())
    position, earned = party.position, ledger.balance_of(friend).xp
    delete(client)
    assert list(User.objects.all()) == [friend]
    assert (party.position, ledger.balance_of(friend).xp) == (position, earned)
    assert Match.objects.count() == 1
    assert not Player.objects.filter(name="Anastasia").exists()
    for page in (party.seen_by(friend), profile(client_of(friend))):
        assert "Former player" in page.text
        assert "Anastasia" not in page.text
    assert sign_up(client, "Anastasia", email="ana@example.com").status_code == 302


def test_deleting_in_mid_game_is_leaving_and_the_rest_are_paid(client, ana):
    others = [new_user(), new_user()]
    party = Party.in_lobby([ana, *others])
    party.press(ana, "start")
    delete(client)
    party.play_to_the_end()
    settlement.settle_all()
    assert sorted(ledger.balance_of(user).xp for user in others) == [20, 50]


def test_a_guest_can_delete_theirs_too(client):
    become_a_guest(client)
    client.post("/accounts/delete/")
    assert not User.objects.exists()
