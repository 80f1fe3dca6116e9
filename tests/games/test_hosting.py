from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions import seats
from games.errors import Refused
from games.rules import Preset, Rules
from tests.support.tables import Party, new_user, play_out_deserted

pytestmark = pytest.mark.django_db

HOSTS_ONLY = [
    "preset beginner",
    "palifico on",
    "calza on",
    "spot_on instead",
    "starting_dice 3",
    "turn 60",
    "add-bot hard",
    "lock on",
    "watching off",
    "pause on",
    "remove 1",
    "unseat 1",
]


def lobby(people=2, **options):
    users = [new_user() for _ in range(people)]
    return Party.in_lobby(users, **options), *users


def remove(party, user):
    party.press(party.host, f"remove {party.table.seat_of(user.pk).pk}")


@pytest.mark.parametrize("action", HOSTS_ONLY)
def test_nobody_else_may(action):
    party, _host, friend = lobby()
    before = party.scene
    for user in (friend, new_user(), None):
        with pytest.raises(Refused, match="Only the host"):
            party.press(user, action)
    assert party.scene == before
    assert not party.seen_by(friend).select(f'[value="{action}"]')


def test_everybody_sees_the_rules_and_the_match_keeps_them():
    party, host, friend = lobby(choices=["preset beginner", "palifico on", "calza on", "turn 60"])
    for user in (friend, None):
        assert party.seen_by(user).words(".terms-line") == (
            "Beginner rules: no wild dice. With Palifico and Calza. 60 seconds a turn."
        )
    party.press(host, "start")
    with pytest.raises(Refused, match="already started"):
        party.press(host, "calza off")
    assert party.position.rules == Rules(Preset.BEGINNER, palifico=True, calza=True)
    assert party.seconds_left == pytest.approx(60, abs=2)


def test_new_rules_for_a_rematch_are_shown_and_must_be_agreed_to_afresh():
    party, host, friend = lobby()
    party.press(host, "start")
    party.play_to_the_end()
    party.press(friend, "rematch")
    party.press(host, "calza on")
    party.press(host, "rematch")
    assert "Next game" in party.seen_by(friend).words(".facts")
    assert "With Calza" in party.seen_by(friend).words(".facts")
    party.press(friend, "rematch")
    assert party.position.rules.calza


def test_bots_fill_seats_are_labelled_and_play():
    party, host = lobby(1, choices=["add-bot easy"] + ["add-bot hard"] * 4)
    with pytest.raises(Refused, match="full"):
        party.press(host, "add-bot easy")
    party.press(host, f"remove {party.table.seats[-1].pk}")
    assert party.seen_by(None).words(".chairs").count("Hard bot") == 3
    party.press(host, "start")
    assert len({player.name for player in party.table.game.players}) == 5
    assert len(party.seen_by(None).select(".seat .level")) == 4
    while not party.position.reveals:
        party.wait()


def test_bots_finish_without_pauses_when_the_last_person_leaves():
    party, host = lobby(1, choices=["add-bot easy"] * 2)
    party.press(host, "start")
    party.leave(host)
    play_out_deserted()
    assert party.match.finished_at


def test_someone_removed_can_neither_sit_nor_watch_again():
    party, host, friend, pest = lobby(3)
    remove(party, pest)
    with pytest.raises(Refused, match="removed you"):
        seats.take_seat(party.code, pest)
    party.press(host, "start")
    page = party.seen_by(pest)
    assert page.words("h2") == "The host has removed you"
    assert friend.name not in str(page)
    assert page.can_press("create")


def test_the_host_removes_neither_themselves_nor_anyone_in_mid_game():
    party, host, friend = lobby()
    with pytest.raises(Refused, match="press Leave"):
        remove(party, host)
    with pytest.raises(Refused, match="no longer have a seat"):
        party.press(host, f"remove {lobby(1)[0].table.seats[0].pk}")
    party.press(host, "start")
    with pytest.raises(Refused, match="already started"):
        remove(party, friend)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(
    ("choices", "says"), [(["lock on"], "locked"), (["add-bot easy"] * 4, "full")]
)
def test_a_locked_or_full_room_says_so_and_offers_another(choices, says, started):
    party, host, _friend = lobby(choices=choices)
    if started:
        party.press(host, "start")
    with pytest.raises(Refused, match=says):
        seats.take_seat(party.code, new_user())
    page = party.seen_by(None)
    assert f"This room is {says}" in page.words("#dock")
    assert page.can_press("create")
    assert not page.can_press("sit")


def test_a_room_that_everyone_has_left_is_finished():
    party, host = lobby(1, choices=["add-bot easy"])
    party.leave(host)
    with pytest.raises(Refused, match="finished"):
        seats.take_seat(party.code, host)
    assert party.seen_by(host).words("h2") == "This room has finished"
    assert party.seen_by(None).can_press("quick-play")


def test_with_watching_off_only_the_seated_see_the_game():
    party, host, _friend = lobby(choices=["watching off"])
    party.press(host, "start")
    latecomer = new_user()
    page = party.seen_by(latecomer)
    assert (page.words("h2"), page.select(".seat")) == ("Watching is turned off", [])
    seats.take_seat(party.code, latecomer)
    assert party.seen_by(latecomer).select(".seat")
    party.press(host, "watching on")
    assert party.seen_by(None).select(".seat")


def test_a_pause_stops_moves_and_the_clock_and_resuming_gives_a_fresh_turn():
    party = Party.playing()
    party.make_due(late=-3)
    party.press(party.host, "pause on")
    page = party.seen_by(party.mover)
    assert (page.my_turn, page.select("[role=timer]"), page.words(".lead")) == (False, [], "Paused")
    with pytest.raises(Refused, match="paused"):
        party.bid(1, 2)
    assert party.seconds_left > 600
    party.press(party.host, "pause off")
    assert party.seconds_left == pytest.approx(30, abs=2)
    party.bid(1, 2)


def test_a_pause_outlasts_its_host_and_ends_by_itself():
    party = Party.playing(3)
    party.press(party.host, "pause on")
    party.leave(party.host)
    assert party.seen_by(party.host).can_press("resume")
    party.wait()
    assert (party.match.paused, party.position.round, party.position.bid) == (False, 2, None)


def test_a_host_who_has_been_gone_a_minute_gives_way_to_the_longest_seated_who_is_there():
    party, host, also_gone, second, third = lobby(4)
    with pytest.raises(Refused, match="host is here"):
        party.press(third, "new-host")
    gone = party.table.room.seats.filter(user__in=[host, also_gone])
    gone.update(disconnected_at=timezone.now())
    assert party.seen_by(third).can_press("new-host")
    with pytest.raises(Refused, match="a minute"):
        party.press(third, "new-host")
    gone.update(disconnected_at=timezone.now() - timedelta(seconds=61))
    party.press(third, "new-host")
    assert party.host == second
    assert party.table.seat_of(host.pk)


def test_a_host_who_pauses_and_goes_is_replaced_from_the_table_and_not_taken_as_ready():
    party, host, friend = lobby()
    party.press(host, "start")
    party.press(host, "pause on")
    host.seats.update(disconnected_at=timezone.now() - timedelta(seconds=61))
    party.press(friend, party.seen_by(friend).select_one("#dock #new-host")["value"])
    party.press(friend, "pause off")
    host.seats.update(disconnected_at=None)
    party.play_to_the_end()
    assert party.table.ready == []


def test_a_freed_seat_can_be_taken_again():
    party, host, friend = lobby()
    party.press(host, f"unseat {party.table.seat_of(friend.pk).pk}")
    assert party.seen_by(friend).can_press("sit")


def test_choosing_what_is_already_chosen_keeps_everyone_ready():
    party = Party.playing(3)
    party.play_to_the_end()
    friend = party.table.people[1].user
    party.press(friend, "rematch")
    for choice in ("preset classic", "palifico off", "calza off", "turn 30"):
        party.press(party.host, choice)
    assert party.table.seat_of(friend.pk).wants_rematch


def test_a_host_who_is_arranging_seats_starts_the_match_only_by_start():
    party = Party.playing(2)
    host, friend = (seat.user for seat in party.table.people)
    party.play_to_the_end()
    party.press(host, "rematch")
    for level in ("easy", "hard"):
        party.press(host, f"add-bot {level}")
    remove(party, friend)
    party.press(host, f"remove {party.table.seats[-1].pk}")
    assert party.position.over
    assert party.seen_by(host).words("#start") == "Start"
    party.press(host, "start")
    assert [player.bot for player in party.table.live_game.players if player.bot] == ["easy"]


def test_the_invitation_heads_the_panel_that_invite_opens():
    party = Party.playing(2)
    party.leave(party.table.people[1].user)
    page = party.seen_by(party.host)
    assert page.select(f"#{page.select_one('#invite')['popovertarget']} > h2 + .invitation")
