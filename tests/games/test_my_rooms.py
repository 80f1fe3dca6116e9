"""The landing page's ways back to unfinished games."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.actions import rooms
from games.models import Room
from games.queries.home import SetUp
from games.views import home
from tests.support.accounts import client_of, read
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def start_games(user, count):
    return [rooms.create_solo(user, SetUp()).get_absolute_url() for _ in range(count)]


def test_a_game_is_shown_with_its_opponents_round_and_age_and_an_online_one_comes_first():
    party = Party.in_lobby([me := new_user(), new_user("Ben")], ["preset beginner"])
    party.press(me, "start")
    party.play_round()
    Room.objects.update(changed_at=timezone.now() - timedelta(hours=3))
    start_games(me, 1)
    links = read(client_of(me), "/").select(".resume")
    online, solo = (" ".join(link.text.split()) for link in links)
    assert online == "Back to your game Ben Game 1, round 2 · Beginner · 3 hours ago"
    assert solo.count("(Medium)") == 2
    assert solo.endswith("Game 2, round 1 · Classic · Just now")


def test_games_that_began_alike_are_told_apart_and_every_one_is_reachable(monkeypatch):
    monkeypatch.setattr(home, "ROOMS_A_PAGE", 5)
    addresses = start_games(me := new_user(), 7)
    client = client_of(me)
    first = read(client, "/")
    second = read(client, "/" + first.select_one(".more-rooms nav a")["href"])
    links = first.select(".resume") + second.select(".resume")
    assert [link["href"] for link in links] == addresses[::-1]
    assert len({link.text for link in links}) == 7


def test_more_games_take_no_more_queries():
    client, counts = client_of(me := new_user()), []
    client.get("/")
    for more in (1, 5):
        start_games(me, more)
        with CaptureQueriesContext(connection) as queries:
            client.get("/")
        counts.append(len(queries))
    assert counts[0] == counts[1]
