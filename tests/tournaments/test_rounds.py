"""A tournament from its first deal to its result, with the people of a real party."""

from datetime import timedelta
from functools import partial
from random import Random
from unittest import mock

import pytest
from django.utils import timezone

from accounts.models import Block
from games.actions import presence, rooms, settlement
from games.errors import Refused
from games.models import Match, Room, Uptime
from tests.support.accounts import client_of, read
from tests.support.tables import all_at_once, paid_for_playing
from tests.support.tournaments import Event
from tournaments import tasks
from tournaments.actions import organising, rounds
from tournaments.models import Seating, Tournament

pytestmark = pytest.mark.django_db

MINUTE = timedelta(minutes=1)


def ids(users):
    return sorted(user.pk for user in users)


def total(event):
    return sum(each.score.points for each in event.overview.standings)


def test_it_runs_to_a_result_with_no_organiser_after_the_start():
    event = Event.started(7)
    assert sorted(len(table.users) for table in event.tables) == [3, 4]
    event.play_to_the_end()
    assert total(event) == 3 * 7 * 30

    page = event.page(event.users[0])
    table = page.select("table")[-1]
    assert (table.caption.text, len(table.select("tbody tr"))) == ("Final standings", 7)
    points = [int(cell.text) for cell in table.select(".points")]
    assert points == sorted(points, reverse=True)
    replays = {match.get_absolute_url() for match in Match.objects.all()}
    assert len(replays) == 6
    assert {link["href"] for link in page.select("#tables a")} == replays


def test_each_match_pays_as_usual_and_the_podium_gets_trophies():
    event = Event(4, rounds=1, name="Office cup")
    event.organise("deal 1")
    event.tables[0].play_to_the_end()
    event.sweep()
    by_place = sorted(event.users, key=lambda user: event.standing(user).place)
    assert [paid_for_playing(user)[0] for user in by_place] == [32, 20, 16, 12]

    own = [read(client_of(user), "/accounts/profile/").words("#trophies li") for user in by_place]
    assert [each[:8] for each in own] == ["1st of 4", "2nd of 4", "3rd of 4", ""]
    assert "Office cup" in own[0]
    public = read(client_of(by_place[1]), by_place[0].get_absolute_url())
    assert "1st of 4" in public.words("#trophies")
    assert event.code not in str(public)
    assert "Office cup" not in public.text


@pytest.mark.parametrize("size", [2, 13, 200])
def test_a_deal_stores_one_seat_for_each_person_present(size):
    event = Event(size)
    for user in event.users[2::5]:
        event.close_page(user)
    event.organise("deal 1")
    assert event.seated == ids(set(event.users) - set(event.users[2::5]))


def test_the_page_sends_a_player_to_their_table_and_the_table_leads_back():
    event = Event.started(7)
    table = event.tables[1]
    client = client_of(table.users[0])
    assert client.get(event.address).url == table.address
    assert client.get(event.address, {"stay": 1}).status_code == 200
    event.play_round()
    onward = table.seen_by(table.users[0]).select_one("[data-follow]")["href"]
    assert client.get(onward, follow=True).redirect_chain == [(event.address, 302)]
    event.wait()
    assert client.get(event.address, {"stay": 1}).url in [each.address for each in event.tables]


def test_a_table_has_one_match_and_no_free_seat():
    event = Event.started(2)
    (table,) = event.tables
    stranger = client_of(event.organiser).post(f"{table.address}sit/", follow=True)
    assert b"only from its tournament" in stranger.content
    event.play_round()
    for action in ("rematch", "start", "add-bot easy", "run-from-screen"):
        with pytest.raises(Refused):
            table.press(table.users[0], action)


def test_the_final_seats_the_leaders_and_decides_the_top_places():
    event = Event.started(8, rounds=1, final="on")
    event.play_round()
    leaders = [each.user_id for each in event.overview.standings[:4]]
    told = [user.pk for user in event.users if "You are through" in event.page(user).words("#mine")]
    event.wait()
    assert event.seated == sorted(leaders) == told
    event.play_round()
    finalists = event.tables[0].match.players.order_by("place")
    assert [each.user_id for each in event.overview.standings[:4]] == [p.user_id for p in finalists]
    assert (event.tournament.stage, total(event)) == ("finished", 8 * 30)


def test_a_latecomer_plays_the_next_round_and_someone_absent_misses_only_one():
    event = Event.started(3)
    late, absent = event.join(), event.users[0]
    assert late.pk not in event.seated
    event.play_round()
    event.close_page(absent)
    event.wait()
    assert event.seated == ids([*event.users[1:], late])
    event.page(absent)
    event.play_round()
    event.wait()
    assert event.seated == ids([*event.users, late])


def test_any_open_table_counts_as_being_there_even_one_that_is_then_stopped():
    event = Event.started(7)
    watched, other = event.tables
    there = [*watched.users, other.users[0]]
    event.tournament.entries.update(seen_at=timezone.now() - 12 * MINUTE)
    for user in there:
        presence.note_visit(watched.table.room, user.pk)
    event.wait()
    event.sweep()
    event.wait()
    assert (event.tournament.round, event.seated) == (2, ids(there))


def test_a_result_counts_only_once_its_last_call_has_been_acted_out():
    event = Event.started(2, rounds=1)
    event.tables[0].play_at_random(Random(1), turns=1000)
    settlement.settle_all()
    tasks.advance_tournaments()
    assert (event.tournament.stage, total(event)) == ("playing", 0)
    event.sweep()
    assert (event.tournament.stage, total(event)) == ("finished", 60)


def test_whoever_sits_out_or_was_played_by_the_clock_is_left_out_until_they_are_back():
    event = Event.started(4)
    resting, idle, *others = event.users
    event.press(resting, "sit-out")
    event.play_round()
    idle.played.update(away_since=timezone.now())
    event.wait()
    assert event.seated == ids(others)
    for user in (resting, idle):
        assert event.page(user).words("#back") == "I’m back"
        event.press(user, "join")
    event.play_round()
    event.wait()
    assert event.seated == ids(event.users)


def test_a_leaver_forfeits_their_game_and_keeps_their_points():
    event = Event.started(3)
    event.play_round()
    leaver = event.overview.standings[0].user_id
    user = next(each for each in event.users if each.pk == leaver)
    event.wait()
    assert event.press(user, "leave") == ""
    assert event.tables[0].match.players.get(user=user).left
    event.play_to_the_end()
    assert event.standing(user).by_round == (60, 0, None)


def test_people_with_a_block_get_different_tables():
    event = Event(7)
    Block.objects.create(user=event.users[0], blocked=event.users[1])
    event.organise("deal 1")
    event.play_to_the_end()
    assert not Match.objects.filter(players__user=event.users[0]).filter(
        players__user=event.users[1]
    )


@pytest.mark.parametrize("how", ["slow", "stopped", "aborted", "closed", "abandoned"])
def test_no_table_holds_up_the_rest(how):
    event = Event.started(7)
    stuck, prompt = event.tables
    prompt.play_at_random(Random(1), turns=1000)
    stuck.play_round()
    people, dice = stuck.users, stuck.position.dice
    event.sweep()
    assert event.tournament.stage == "playing"
    if how == "abandoned":
        stuck.match.players.update(away_since=timezone.now() - timedelta(minutes=6))
    {
        "slow": event.wait,
        "stopped": partial(event.organise, "call-time 1"),
        "aborted": partial(rooms.abort, stuck.match),
        "closed": partial(rooms.close, stuck.code),
        "abandoned": stuck.wait,
    }[how]()
    event.sweep()
    assert event.tournament.stage == "break"
    assert [event.standing(user).score.points for user in people] == [
        40 if count == 2 else 0 for count in dice
    ]
    assert not any(user.ledger.exists() for user in people)
    assert stuck.seen_by(people[0]).select_one("[data-follow]")


def test_an_outage_does_not_use_up_a_rounds_time():
    event, now = Event.started(2), timezone.now()
    Uptime.objects.create(began_at=now - 20 * MINUTE, seen_at=now - 8 * MINUTE)
    Uptime.objects.create(began_at=now - MINUTE, seen_at=now + MINUTE)
    Tournament.objects.update(timed_from=now - 9 * MINUTE)
    event.wait()
    assert event.tournament.stage == "playing"
    assert abs(event.tournament.due_at - now - timedelta(minutes=7)) < timedelta(seconds=30)
    event.wait()
    event.sweep()
    assert event.tournament.stage == "break"


@pytest.mark.parametrize("spells", [[(20, 1)], [(20, 5), (0.1, -1)]], ids=["down", "just back"])
def test_no_round_is_dealt_until_pages_can_have_come_back_from_an_outage(spells):
    event, now = Event.started(2), timezone.now()
    event.play_round()
    for began, seen in spells:
        Uptime.objects.create(began_at=now - began * MINUTE, seen_at=now - seen * MINUTE)
    event.wait()
    assert event.tournament.stage == "break"


def test_with_too_few_people_it_waits_and_then_ends():
    event = Event.started(2)
    event.play_round()
    event.close_page(event.users[0])
    event.wait()
    assert event.page(event.users[1]).words("#headline") == "Waiting for a second player"
    # While it waits, it must not keep the head of the sweep's queue.
    assert event.tournament.due_at > event.tournament.timed_from + timedelta(seconds=2)
    event.wait_in_vain()
    assert "too few people" in event.page(event.users[1]).words("#detail")
    assert (event.tournament.stage, total(event)) == ("finished", 60)


def test_a_deal_that_is_cut_short_leaves_nothing_and_is_made_again():
    event = Event.started(13)
    event.play_round()
    real = rooms.create_dealt
    with mock.patch.object(rooms, "create_dealt") as create:
        create.side_effect = lambda *given: real(*given) if create.call_count % 3 else 1 / 0
        event.wait()
    assert (event.tournament.round, Room.objects.count()) == (1, 3)
    event.sweep()
    assert (event.tournament.round, event.seated) == (2, ids(event.users))


def test_points_are_written_with_the_rewards_or_not_at_all(settings):
    event, steps = Event.started(2), settings.MATCH_SETTLEMENT_STEPS
    settings.MATCH_SETTLEMENT_STEPS = [*steps, "no.such.step"]
    event.play_round()
    assert (event.tournament.stage, total(event)) == ("playing", 0)
    settings.MATCH_SETTLEMENT_STEPS = steps
    event.sweep()
    assert (event.tournament.stage, total(event)) == ("break", 60)


@pytest.mark.row_locks
@pytest.mark.django_db(transaction=True)
def test_sweeps_and_the_organiser_at_once_deal_and_score_each_round_once():
    event = Event.started(7)
    for table in event.tables:
        table.play_at_random(Random(1), turns=1000)
    call_time = partial(organising.call_time, event.code, event.organiser.pk, 1)
    all_at_once(call_time, *[settlement.settle_all, tasks.advance_tournaments] * 2)
    event.sweep()
    assert total(event) == 7 * 30

    Tournament.objects.update(due_at=timezone.now())
    deal = partial(organising.deal, event.code, event.organiser.pk, 2)
    all_at_once(deal, deal, rounds.advance_all, rounds.advance_all)
    assert (event.tournament.round, Seating.objects.count(), Room.objects.count()) == (2, 14, 4)
