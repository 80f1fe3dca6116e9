import pytest
from django.test import Client

from accounts.models import Block, User
from games.actions import quick_play
from moderation.models import Report
from tests.support.accounts import become_a_guest, client_of, log_in, read, sign_up
from tests.support.moderation import report
from tests.support.tables import new_user

pytestmark = pytest.mark.django_db


def block(client, user):
    report(client, {"player": user.pk}, player=user.pk, reason="", only_block="")


@pytest.mark.parametrize("blocker_first", [True, False])
def test_quick_play_keeps_them_apart_whoever_comes_first(blocker_first):
    ana, ben = new_user(), new_user()
    block(client_of(ana), ben)
    first, second = (ana, ben) if blocker_first else (ben, ana)
    one, other = quick_play.enter(first), quick_play.enter(second)
    assert one != other
    assert quick_play.enter(new_user()) == one
    assert quick_play.enter(second) == other
    assert not Report.objects.exists()


def test_blocking_someone_in_the_same_queue_takes_you_out_of_it():
    ana, ben = new_user(), new_user()
    room = quick_play.enter(ana)
    quick_play.enter(ben)
    block(client_of(ana), ben)
    assert [seat.user for seat in room.seats.all()] == [ben]


def test_a_block_can_be_undone():
    ana, ben = new_user(), new_user("Ben")
    client = client_of(ana)
    block(client, ben)
    block(client, ben)
    assert read(client, "/accounts/blocked/").words(".people bdi") == "Ben"
    client_of(ben).post("/accounts/blocked/", {"unblock": [ana.pk, ben.pk, "x"]})
    assert Block.objects.count() == 1
    client.post("/accounts/blocked/", {"unblock": ben.pk})
    assert quick_play.enter(ana) == quick_play.enter(ben)


def test_a_guests_blocks_and_reports_follow_them_into_an_account(client):
    sign_up(anas := Client(), "Ana")
    ana, ben, guest = User.objects.get(), new_user(), become_a_guest(client)
    block(client, ben)
    block(anas, guest)
    report(client_of(ben), {"player": guest.pk}, player=guest.pk, block="on")
    log_in(client, "Ana")
    assert set(Block.objects.values_list("user", "blocked")) == {(ana.pk, ben.pk), (ben.pk, ana.pk)}
    assert Report.objects.get().player == ana
