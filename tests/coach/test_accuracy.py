"""A player's accuracy is the same on the review, on their profile and in their downloads."""

import json

import pytest

from games import review, tasks
from games.actions import accuracy, deletion
from games.models import Match, Player
from games.rules import Bid, Call
from tests.support.accounts import become_a_guest, client_of, download, log_in, profile, read
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db
WILD, SOUND = Bid(9, 6), Bid(3, 3)


def duel(user, opening):
    return stored(scripted(["23333", "12456"], opening, Call.LIAR, 1), [user, new_user()])


def test_one_figure_everywhere():
    client = client_of(ana := new_user("Ana"))
    match = duel(ana, WILD)
    duel(new_user(), SOUND)
    assert "Finish a game" in profile(client).words("#accuracy")
    tasks.grade_matches()

    [line] = "".join(download(client, "/accounts/download/records/")).splitlines()
    assert json.loads(line) == client.get(f"{match.get_absolute_url()}record.json").json()
    figure = review.answer(line.encode())["players"][0]["accuracy"]
    assert 0 < figure < 30
    page = read(client, f"{match.get_absolute_url()}review/")
    assert f"Your accuracy: {figure} of 100" in page.words("#costliest")
    assert f"Your accuracy was {figure} in your last game." in profile(client).words("#accuracy")
    assert json.loads("".join(download(client)))["matches"][0]["accuracy"] == figure


def test_the_chart_runs_from_the_oldest_game_and_is_only_on_ones_own_profile(client):
    ana = new_user("Ana")
    for opening in (WILD, SOUND):
        duel(ana, opening)
    tasks.grade_matches()
    page = profile(client_of(ana))
    first, second = (float(item.text) for item in page.select("#accuracy ol li"))
    assert first < second == 100
    assert len(page.select("#accuracy circle")) == 2
    assert not read(client, ana.get_absolute_url()).select("#accuracy")


def test_the_newest_matches_are_graded_first_and_one_in_play_waits(monkeypatch):
    monkeypatch.setattr(accuracy, "BATCH", 1)
    old, new = (duel(new_user(), SOUND) for _ in range(2))
    Party.playing()
    for graded in ({new}, {new, old}, {new, old}):
        tasks.grade_matches()
        assert set(Match.objects.filter(graded=True)) == graded


def test_a_match_that_cannot_be_read_does_not_hold_up_the_others(caplog):
    old, broken = (duel(new_user(), SOUND) for _ in range(2))
    broken.rounds.get().moves.filter(kind="bid").update(quantity=30)
    tasks.grade_matches()
    assert f"Could not grade match {broken.pk}" in caplog.text
    assert old.players.get(seat=0).accuracy == 100
    assert not Match.objects.filter(graded=False)


def test_a_guests_accuracy_follows_them_into_an_account(client, django_user_model):
    django_user_model.objects.create_user("Ana", password=PASSWORD)
    duel(become_a_guest(client), SOUND)
    tasks.grade_matches()
    log_in(client, "Ana")
    assert "Your accuracy was 100.0" in profile(client).words("#accuracy")


def test_deleting_an_account_erases_its_accuracy():
    match = duel(ana := new_user("Ana"), SOUND)
    tasks.grade_matches()
    deletion.delete_account(ana)
    assert Player.objects.get(match=match, seat=0).accuracy is None
