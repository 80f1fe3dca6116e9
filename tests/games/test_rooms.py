from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions import seats
from games.errors import Refused
from games.models import Match, Seat
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def test_only_the_host_starts_and_not_alone():
    host, friend = new_user(), new_user()
    party = Party.in_lobby([host])
    assert not party.seen_by(host).can_press("start")
    with pytest.raises(Refused, match="at least two"):
        party.press(host, "start")
    seats.take_seat(party.code, friend)
    assert not party.seen_by(friend).can_press("start")
    with pytest.raises(Refused, match="Only the host"):
        party.press(friend, "start")
    party.press(host, "start")
    assert set(party.users) == {host, friend}


def test_a_room_seats_six_and_nobody_twice():
    users = [new_user() for _ in range(6)]
    party = Party.in_lobby(users)
    seats.take_seat(party.code, users[1])
    with pytest.raises(Refused, match="full"):
        seats.take_seat(party.code, new_user())
    assert [seat.user for seat in party.table.seats] == users


def test_the_person_seated_longest_becomes_host():
    first, second, third = users = [new_user() for _ in range(3)]
    party = Party.in_lobby(users)
    party.leave(first)
    seats.take_seat(party.code, first)
    hosts = [user for user in (first, second, third) if party.seen_by(user).can_press("start")]
    assert hosts == [second]


def test_seats_and_the_opener_are_drawn_at_random():
    users = [new_user(), new_user()]
    draws = set()
    for _ in range(20):
        party = Party.in_lobby(users)
        party.press(users[0], "start")
        draws.add((party.users[0], party.position.opener))
    assert len(draws) == 4


def test_a_latecomer_watches_now_and_plays_the_rematch():
    party, latecomer = Party.playing(), new_user()
    seats.take_seat(party.code, latecomer)
    assert party.seen_by(latecomer).select(".hand") == []
    party.play_to_the_end()
    for user in party.users:
        party.press(user, "rematch")
    assert latecomer in party.users


@pytest.mark.usefixtures("_all_twos")
@pytest.mark.slow
def test_the_score_runs_through_the_evening_and_survives_leaving():
    party = Party.playing(3)
    users, wins = party.users, Counter()
    for _ in range(3):
        party.play_to_the_end()
        wins[party.users[party.position.still_in[0]].name] += 1
        for user in users:
            party.press(user, "rematch")
    best = next(user for user in users if user.name == wins.most_common(1)[0][0])
    party.leave(best)
    seats.take_seat(party.code, best)
    rows = party.seen_by(None).select("#score li")
    shown = {row.bdi.text: int(row.select_one(".wins").text.split()[0]) for row in rows}
    assert Counter(shown) == wins
    assert list(shown.values()) == sorted(shown.values(), reverse=True)


def test_someone_left_alone_is_offered_the_invitation_and_plays_whoever_comes():
    party = Party.playing()
    leaver, stayer = party.users
    party.leave(leaver)
    party.press(stayer, "rematch")
    assert party.seen_by(stayer).can_press("invite")
    seats.take_seat(party.code, leaver)
    assert party.position.dice == (5, 5)


def test_an_emote_shows_for_a_moment_and_the_next_must_wait():
    party = Party.playing()
    me, other = party.users
    before = party.match.due_at
    party.press(me, "emote trust")
    assert party.seen_by(other).words("#seat-0 .emote") == "Trust me"
    assert f"{me.name}: Trust me" in party.seen_by(None).words("#remarks")
    with pytest.raises(Refused, match="One emote"):
        party.press(me, "emote ha")
    with pytest.raises(Refused, match="do not have a seat"):
        party.press(None, "emote ha")
    Seat.objects.filter(user=me).update(emoted_at=timezone.now() - timedelta(seconds=3))
    assert party.seen_by(other).select(".emote") == []
    party.press(me, "emote ha")
    assert party.match.due_at == before


@pytest.mark.usefixtures("_all_twos")
def test_nothing_is_cancelled_when_someone_without_dice_leaves():
    party, latecomer = Party.playing(3), new_user()
    seats.take_seat(party.code, latecomer)
    out = party.mover
    for _ in range(5):
        party.play_round()
    party.bid(1, 2)
    before = party.position, party.match.due_at
    party.leave(out)
    party.leave(latecomer)
    assert (party.position, party.match.due_at) == before


def test_the_last_player_left_wins():
    party = Party.playing()
    leaver, stayer = party.users
    party.leave(leaver)
    assert [player.place for player in party.table.game.players] == [2, 1]
    assert party.match.finished_at
    assert party.seen_by(stayer).words("#winner") == "You win!"


def test_a_rematch_waits_for_everyone_and_keeps_the_rules():
    party = Party.playing(3, choices=["preset beginner"])
    party.play_to_the_end()
    *eager, last = party.users
    for user in eager:
        party.press(user, "rematch")
    assert party.seen_by(last).words("#rematch") == "Rematch 2 of 3 ready"
    party.press(last, "rematch")
    assert party.position.dice == (5, 5, 5)
    assert [match.preset for match in Match.objects.all()] == ["beginner", "beginner"]


def test_a_rematch_starts_when_the_one_holding_it_up_leaves():
    party = Party.playing(3)
    party.play_to_the_end()
    *eager, last = party.users
    for user in eager:
        party.press(user, "rematch")
    party.leave(last)
    assert set(party.users) == set(eager)


def test_those_who_are_ready_can_start_without_someone_who_has_gone_quiet():
    party = Party.playing(3)
    party.play_to_the_end()
    *eager, quiet = party.users
    for user in eager:
        party.press(user, "rematch")
    with pytest.raises(Refused, match="Rematch first"):
        party.press(quiet, "start")
    party.press(eager[1], "start")
    assert set(party.users) == set(eager)
    assert party.table.seat_of(quiet.pk)


def test_one_person_and_a_bot_cannot_start_without_people_who_are_there():
    host, friend = users = [new_user(), new_user()]
    party = Party.in_lobby(users)
    party.press(host, "start")
    party.play_to_the_end()
    party.press(host, "add-bot easy")
    party.press(friend, "rematch")
    assert not party.seen_by(friend).can_press("start")
    with pytest.raises(Refused, match="Wait for more"):
        party.press(friend, "start")
    host.seats.update(disconnected_at=timezone.now())
    party.press(friend, "start")
    assert set(party.users) == {friend, None}


@pytest.mark.parametrize("since", ["gone", "new rules"])
def test_a_latecomer_must_ask_again_after_going_or_under_new_rules(since):
    party, latecomer = Party.playing(), new_user()
    seats.take_seat(party.code, latecomer)
    if since == "gone":
        latecomer.seats.update(disconnected_at=timezone.now())
    party.play_to_the_end()
    if since == "new rules":
        party.press(party.host, "calza on")
    assert party.table.ready == []
