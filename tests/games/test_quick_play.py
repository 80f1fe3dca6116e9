from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.actions import clock, presence, quick_play, seats
from games.errors import Refused
from games.models import Player, Presence, Room, Seat
from games.queries.visibility import scene_of
from games.rules import Rules
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def enter(people):
    users = [new_user() for _ in range(people)]
    return Party([quick_play.enter(user) for user in users][-1]), *users


def close_the_page(user):
    Presence.objects.filter(user=user).update(expires_at=timezone.now())


def test_six_start_at_once_under_classic_rules_and_the_seventh_waits():
    party, *users = enter(6)
    assert (set(party.users), party.position.rules) == (set(users), Rules())
    assert enter(1)[0].code != party.code


def test_it_starts_fifteen_seconds_after_the_second_arrives():
    party, first, second = enter(2)
    due_at = party.table.due_at
    assert party.seconds_left == pytest.approx(15, abs=2)
    _, third = enter(1)
    assert party.table.due_at == due_at
    page = party.seen_by(first)
    assert [name.text for name in page.select(".chairs .name")] == [
        user.name for user in (first, second, third)
    ]
    assert page.can_press("cancel")
    party.make_due()
    clock.advance_all()
    assert set(party.users) == {first, second, third}


def test_after_twenty_seconds_alone_it_urges_bots_and_still_takes_people(client):
    party, me = enter(1)
    assert party.seconds_left == pytest.approx(20, abs=2)
    assert party.seen_by(me).select("#play-bots:not(.primary)")
    party.wait()
    assert party.seen_by(me).select("#play-bots.primary")
    _, other = enter(1)
    assert party.seconds_left == pytest.approx(15, abs=2)
    assert not party.seen_by(me).can_press("play-bots")
    party.leave(other)

    client.force_login(me)
    game = Page(client.post(f"{party.address}bots/", follow=True).content)
    assert [level.text for level in game.select(".seat .level")] == ["Medium bot"] * 2
    assert party.table.seats == []


def test_pressing_it_again_gives_no_second_seat():
    party, me = enter(1)
    assert quick_play.enter(me).code == party.code
    assert party.table.room.gathering == "alone"
    enter(5)
    assert quick_play.enter(me).code == party.code
    assert Seat.objects.filter(user=me).count() == 1


def test_after_a_game_it_gives_up_the_old_seat_for_the_new():
    party, me, _other = enter(2)
    party.wait()
    party.play_to_the_end()
    room = quick_play.enter(me)
    assert [seat.room for seat in me.seats.all()] == [room] != [party.table.room]


def test_someone_who_has_closed_the_page_is_not_matched_by_the_countdown():
    party, me, gone = enter(2)
    close_the_page(gone)
    party.wait()
    assert (party.table.game, [seat.user for seat in party.table.seats]) == (None, [me])
    assert party.seconds_left == pytest.approx(20, abs=2)
    assert party.seen_by(gone).can_press("quick-play")


def test_someone_who_has_closed_the_page_does_not_make_the_sixth():
    party, gone, *_ = enter(5)
    close_the_page(gone)
    enter(1)
    assert party.table.game is None
    enter(1)
    assert gone not in party.users


def test_a_dropped_connection_stops_the_countdown_and_keeps_the_place():
    party, me, other = enter(2)
    close_the_page(other)
    presence.recount_all()
    assert other.name not in party.seen_by(me).words(".chairs")
    assert scene_of(party.table).clock is None
    presence.note_visit(party.table.room, other.pk)
    presence.recount_all()
    party.wait()
    assert set(party.users) == {me, other}


def test_a_guest_who_logs_in_to_a_waiting_account_does_not_play_themselves(client):
    party, me = enter(1)
    me.set_password("five dice and a cup")
    me.save()
    client.post("/quick-play/")
    client.post("/accounts/login/", {"login": me.name, "password": "five dice and a cup"})
    party.wait()
    assert (party.table.game, len(party.table.seats)) == (None, 1)


def test_a_public_table_has_no_host_and_no_walk_ins():
    party, first, _second = enter(2)
    for action in ("start", "add-bot easy", "calza on", "lock on"):
        with pytest.raises(Refused, match="Only the host"):
            party.press(first, action)
    with pytest.raises(Refused, match="only from Quick Play"):
        seats.take_seat(party.code, new_user())


def test_an_abandoned_public_table_is_finished():
    party, me, _other = enter(2)
    party.wait()
    Player.objects.update(timeouts=2, away_since=timezone.now() - timedelta(minutes=6))
    party.wait()
    assert "abandoned" in party.seen_by(me).words(".denied")


def test_only_public_games_in_progress_are_listed(django_assert_max_num_queries):
    over, *_ = enter(2)
    over.wait()
    over.play_to_the_end()
    quiet, popular = enter(6)[0], enter(6)[0]
    enter(1)
    Party.playing()
    Room.objects.filter(code=quiet.code).update(watchers=1)
    Room.objects.filter(code=popular.code).update(watchers=7)
    with django_assert_max_num_queries(6):
        page = Page(Client().get("/watch/?page=x").content)
    assert [link["href"] for link in page.select(".tables:not(.finished) a")] == [
        popular.address,
        quiet.address,
    ]
    assert page.words(".audience") == "Watch 7 watching"


def test_someone_arriving_does_not_cost_a_dropped_connection_its_place():
    party, me = enter(1)
    close_the_page(me)
    presence.recount_all()
    _, other = enter(1)
    presence.note_visit(party.table.room, me.pk)
    presence.recount_all()
    party.wait()
    assert set(party.users) == {me, other}
