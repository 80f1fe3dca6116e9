from itertools import count

import pytest
from django.test import Client
from redis import Redis

from accounts.guests import NEW_GUESTS
from accounts.limits import limiter
from accounts.models import User
from games.access.limits import NEW_ROOMS
from games.models import Room
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def test_guessing_codes_is_stopped_even_when_right_but_not_for_those_seated(client):
    party = Party.playing()
    wrong = ["/join/?code=BCDFGHJK", "/rooms/BCDFGHJK/", "/rooms/BCDFGHJK/frame/"] * 10
    assert {client.get(address).status_code for address in wrong} == {404}
    for address in (wrong[0], party.address, f"/join/?code={party.code}", f"{party.address}qr.svg"):
        assert client.get(address).status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.2").get(party.address).status_code == 200
    client.force_login(party.mover)
    assert client.get(party.address).status_code == 200


def test_one_ipv6_network_is_one_address():
    answers = [
        Client(REMOTE_ADDR=f"2001:db8::{n:x}").get("/join/?code=X").status_code for n in range(31)
    ]
    assert answers[-2:] == [404, 429]


@pytest.mark.slow
def test_rooms(client):
    client.force_login(new_user())
    for _ in range(100):
        client.post("/rooms/")
    refused = client.post("/play/", {"bots": 1, "level": "easy", "preset": "classic"})
    assert (refused.status_code, refused["Retry-After"], Room.objects.count()) == (429, "60", 100)
    assert Page(refused.content).words("h1") == "Too many tries"


def test_guests(client):
    party = Party.in_lobby([new_user()])
    for _ in range(399):
        NEW_GUESTS.spend("127.0.0.1")
    client.post(f"{party.address}sit/")
    assert Client().post("/quick-play/").status_code == 429
    assert User.objects.count() == 2


def test_a_refused_visitor_is_not_made_a_guest(client):
    party = Party.in_lobby([new_user()], choices=["lock on"])
    assert "locked" in Page(client.post(f"{party.address}sit/", follow=True).content).refusal
    assert User.objects.count() == 1


@pytest.fixture
def _counted_in_redis(settings, redis):
    settings.RATE_LIMIT_STORAGE = f"redis://127.0.0.1:{redis.port}"
    limiter.cache_clear()
    yield
    limiter.cache_clear()


@pytest.mark.usefixtures("_counted_in_redis")
def test_on_redis_a_limit_holds_and_the_game_goes_on_unlimited_while_it_is_down(client, redis):
    assert [client.get("/join/?code=X").status_code for _ in range(31)][-2:] == [404, 429]
    redis.stop()
    assert Client().get(client.post("/rooms/").url).status_code == 200


@pytest.mark.usefixtures("_counted_in_redis")
def test_a_count_still_expires_if_its_minute_ends_between_any_two_commands(redis, monkeypatch):
    def execute(self, *command, run=Redis.execute_command, **options):
        answer = run(self, *command, **options)
        if next(commands) == ends_after:
            run(self, "FLUSHALL")
        return answer

    with Redis(port=redis.port, host="127.0.0.1") as server:
        for ends_after in range(4):  # noqa: B007 - execute reads it
            commands = count()
            with monkeypatch.context() as patch:
                patch.setattr(Redis, "execute_command", execute)
                NEW_ROOMS.spend("127.0.0.1")
            NEW_ROOMS.spend("127.0.0.1")
            assert [0 < server.ttl(key) <= 60 for key in server.scan_iter()] == [True]
