"""Quick Play keeps a blocked pair apart, and still brings everyone else together."""

import pytest
from django.utils import timezone

from accounts.models import Block
from games import tasks
from games.actions import quick_play
from games.errors import Refused
from games.models import Match, Presence
from tests.support.accounts import client_of
from tests.support.tables import Party, new_user
from tests.support.watching import watching

pytestmark = pytest.mark.django_db


@pytest.fixture
def trio():
    return new_user(), new_user(), new_user()


@pytest.fixture
def queues(trio):
    """Ana has blocked Pete. Cara waits with her at the first table, and he at the second."""
    ana, pete, _cara = trio
    quick_play.block(ana, pete)
    return [Party(quick_play.enter(user)) for user in trio][:2]


def table_of(user):
    return Party(user.seats.get().room)


def disconnect(user):
    Presence.objects.filter(user=user).update(expires_at=timezone.now())


@pytest.mark.parametrize(
    "part",
    [
        pytest.param(lambda ana: table_of(ana).leave(ana), id="cancel"),
        pytest.param(
            lambda ana: quick_play.play_bots_meanwhile(table_of(ana).code, ana), id="bots"
        ),
        pytest.param(lambda ana: ana.blocks.all().delete(), id="unblock"),
        disconnect,
    ],
)
def test_those_who_can_play_together_end_up_together(trio, queues, part):
    ana, pete, cara = trio
    part(ana)
    tasks.count_who_is_there()
    party = table_of(pete)
    assert party.seconds_left == pytest.approx(15, abs=2)
    party.wait()
    assert {pete, cara} <= set(party.users)
    assert (ana in party.users) != Block.objects.exists()


def test_nobody_is_moved_to_someone_whom_they_must_avoid(trio, queues):
    queues[0].leave(trio[2])
    tasks.count_who_is_there()
    assert [table_of(user).code for user in trio[:2]] == [queue.code for queue in queues]


def test_a_page_and_its_cancel_follow_a_player_who_was_moved(trio, queues):
    (ana, pete, _cara), (new, old) = trio, queues
    new.leave(ana)
    tasks.count_who_is_there()
    client = client_of(pete)
    assert client.get(f"{old.address}frame/?polling").status_code == 404
    assert client.get(old.address).url == new.address
    assert client_of(ana).get(old.address).status_code == 200
    client.post(f"{old.address}leave/", follow=True)
    assert not pete.seats.exists()


@pytest.mark.django_db(transaction=True)
def test_only_the_moved_players_sockets_reload_even_if_they_connect_late(trio, queues):
    (ana, pete, _cara), (new, old) = trio, queues
    new.leave(ana)
    with watching(old, pete, ana, None) as live:
        tasks.count_who_is_there()
        live.catch_up()
        live.join(pete)
        live.run_until(lambda: live.watchers[-1].reloaded)
        assert [each.reloaded for each in live.watchers] == [True, False, False, True]


@pytest.mark.parametrize("others", [1, 4])
def test_a_block_that_arrives_unannounced_keeps_a_pair_out_of_a_first_match(others):
    """A guest who logs in takes on the blocks of their account."""
    ana, pete = new_user(), new_user()
    party = Party(quick_play.enter(ana))
    quick_play.enter(pete)
    Block.objects.create(user=ana, blocked=pete)
    for _ in range(others):
        quick_play.enter(new_user())
    party.wait()
    assert (ana in party.users, len(party.users)) == (False, others + 1)


@pytest.fixture
def finished(trio):
    (room,) = set(map(quick_play.enter, trio))
    party = Party(room)
    party.wait()
    party.play_to_the_end()
    return party


def test_a_blocker_is_told_why_there_is_no_rematch_and_the_other_sees_nothing(trio, finished):
    ana, pete, cara = trio
    before = finished.frame_for(pete)
    quick_play.block(ana, pete)
    with pytest.raises(Refused, match="You have blocked someone"):
        finished.press(ana, "rematch")
    assert finished.frame_for(pete) == before

    for user, action in [(pete, "rematch"), (cara, "rematch"), (pete, "start")]:
        finished.press(user, action)
    assert set(finished.users) == {pete, cara}


def test_blocking_after_pressing_rematch_gives_up_the_seat(trio, finished):
    ana, pete, cara = trio
    finished.press(ana, "rematch")
    quick_play.block(ana, pete)
    assert {seat.user for seat in finished.table.seats} == {pete, cara}


@pytest.mark.parametrize("last_step", ["rematch", "start", "leave"])
def test_no_route_leads_to_a_rematch_of_a_blocked_pair(trio, finished, last_step):
    ana, pete, cara = trio
    for user in (ana, pete):
        finished.press(user, "rematch")
    Block.objects.create(user=ana, blocked=pete)
    if last_step == "leave":
        finished.leave(cara)
    else:
        finished.press(cara if last_step == "rematch" else pete, last_step)
    assert Match.objects.filter(players__user=ana).count() == 1
    assert Match.objects.count() == 1 + (last_step == "rematch")
    assert not ana.seats.exists()


def test_a_blocker_can_play_on_once_the_other_has_closed_the_page(trio, finished):
    ana, pete, cara = trio
    quick_play.block(ana, pete)
    disconnect(pete)
    tasks.count_who_is_there()
    for user, action in [(ana, "rematch"), (cara, "rematch"), (ana, "start")]:
        finished.press(user, action)
    assert set(finished.users) == {ana, cara}


def test_a_block_does_not_stop_a_rematch_in_a_private_room():
    party = Party.playing()
    party.play_to_the_end()
    quick_play.block(*party.users)
    for user in party.users:
        party.press(user, "rematch")
    assert party.table.live_game
