from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from games import tasks, timing
from games.actions import quick_play
from games.models import Match, Room, Seat, Standby
from tests.support.accounts import client_of, log_in, read
from tests.support.pages import Page
from tests.support.puzzles import stored_puzzle
from tests.support.tables import Party, new_user
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db


def on_standby(user=None):
    client = client_of(user) if user else Client()
    client.post(client.post("/quick-play/").url + "bots/")
    return client


def news(client):
    return read(client, "/quick-play/standby/").select_one("#standby")["data-key"]


def home_says_someone_waits(client):
    return read(client, "/").can_press("someone-waits")


def go_back(field, seconds):
    Standby.objects.update(**{field: F(field) - timedelta(seconds=seconds)})


def test_someone_playing_bots_is_asked_and_is_seated_only_once_they_answer():
    me, other = new_user(), new_user()
    client = on_standby(me)
    assert news(client) == "waiting"
    party = Party(quick_play.enter(other))
    assert "We are asking them" in party.seen_by(other).words("#reason")
    assert news(client) == "asked"
    party.wait()
    assert (party.table.game, [seat.user for seat in party.table.seats]) == (None, [other])

    assert client.post("/quick-play/").url == party.address
    party.wait()
    assert set(party.users) == {me, other}
    assert not Standby.objects.exists()
    assert Match.objects.filter(room__kind="solo", finished_at=None).exists()


def test_the_puzzle_keeps_the_place_too_and_every_page_has_the_strip(client):
    stored_puzzle()
    address = client.post("/quick-play/").url
    puzzle = Page(client.post(f"{address}aside/", {"next": "/daily/"}, follow=True).content)
    assert (puzzle.my_turn, Seat.objects.count()) == (True, 0)
    for page in (puzzle, read(client, "/"), read(client, "/challenges/")):
        assert page.words("#standby p") == "Looking for a player…"
    assert not read(client, client.post("/rooms/").url).select("#standby")

    assert client.post("/quick-play/standby/stop/", {"next": "//elsewhere/"}).url == "/"
    assert (read(client, "/").select("#standby"), Standby.objects.count()) == ([], 0)


def test_two_people_on_standby_still_meet():
    first, second = on_standby(), on_standby()
    assert (news(first), news(second)) == ("asked", "waiting")
    address = first.post("/quick-play/").url
    assert news(second) == "asked"
    assert second.post("/quick-play/").url == address


def test_the_question_goes_away_with_the_other_person_and_the_game_can_be_resumed():
    client, other = on_standby(), new_user()
    party = Party(quick_play.enter(other))
    assert news(client) == "asked"
    party.leave(other)
    assert news(client) == "waiting"
    again = client.post(client.post("/quick-play/").url + "bots/")
    assert again.url == Room.objects.get(kind="solo").get_absolute_url()


def test_the_home_page_says_when_someone_else_is_waiting(client):
    assert not home_says_someone_waits(client)
    waiter = Client()
    address = waiter.post("/quick-play/").url
    assert (home_says_someone_waits(client), home_says_someone_waits(waiter)) == (True, False)
    waiter.post(f"{address}bots/")
    assert (home_says_someone_waits(client), home_says_someone_waits(waiter)) == (True, False)
    assert read(client, "/news/").can_press("someone-waits")


def test_a_closed_page_stops_counting_but_keeps_the_place_for_a_while(client):
    waiter = on_standby()
    go_back("seen_at", timing.STANDBY_LEASE)
    assert not home_says_someone_waits(client)
    assert news(waiter) == "waiting"
    assert home_says_someone_waits(client)


@pytest.mark.parametrize(
    ("field", "seconds"), [("seen_at", timing.STANDBY_KEPT), ("since", timing.LONGEST_STANDBY)]
)
def test_a_wait_runs_out_says_so_once_and_is_cleaned_up(client, field, seconds):
    waiter = on_standby()
    go_back(field, seconds)
    assert not home_says_someone_waits(client)
    assert read(waiter, "/").words("#standby p") == "Your wait has ended."
    assert not read(waiter, "/").select("#standby")
    tasks.clean_up()
    assert not Standby.objects.exists()


@pytest.mark.parametrize("blocker", [0, 1])
def test_people_with_a_block_between_them_never_hear_of_each_other(blocker):
    me, other = pair = new_user(), new_user()
    quick_play.block(pair[blocker], pair[1 - blocker])
    mine, theirs = on_standby(me), client_of(other)
    assert not home_says_someone_waits(theirs)
    party = Party(quick_play.enter(other))
    assert "asking" not in party.seen_by(other).words("#reason")
    quick_play.enter(new_user())
    assert news(mine) == "waiting"


def test_a_guest_who_logs_in_keeps_their_place():
    me = new_user()
    me.set_password(PASSWORD)
    me.save()
    log_in(client := on_standby(), me.name)
    assert read(client, "/").words("#standby p") == "Looking for a player…"
    assert Standby.objects.get().user == me
