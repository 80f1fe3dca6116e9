"""Acts on matches and rooms."""

import pytest

from accounts.models import Notice
from games.actions import quick_play, rooms, settlement
from games.queries.home import SetUp
from moderation.models import AuditEntry
from tests.support.accounts import client_of, read
from tests.support.moderation import act
from tests.support.tables import Party, new_user

DONE = "Done: 1 of 1."


def test_removal_from_a_match_is_a_leave(desk):
    party = Party.playing(3)
    user, seat = party.mover, party.position.to_move
    assert act(desk, "remove_from_match", user) == DONE
    assert (party.position.places, party.position.round) == ({seat: 3}, 2)
    assert "You were removed" in read(client_of(user), party.address).words("#notices")
    assert "not in an online game" in act(desk, "remove_from_match", user)
    assert AuditEntry.objects.get().detail == party.code


def test_an_aborted_match_pays_nothing_and_its_room_plays_on(desk):
    party = Party.playing()
    party.play_round()
    match, host = party.match, party.host
    assert act(desk, "abort", match) == DONE
    settlement.settle_all()
    assert party.seen_by(host).words("#reason") == "A moderator stopped the last game."
    assert (Notice.objects.count(), host.ledger.count()) == (2, 0)
    party.press(host, "start")
    assert "already over" in act(desk, "abort", match)
    assert party.table.live_game


@pytest.mark.parametrize("action", ["abort", "close"])
def test_the_landing_page_still_works_after_a_singleplayer_game_is_stopped(desk, action):
    room = rooms.create_solo(user := new_user(), SetUp())
    assert act(desk, action, room if action == "close" else room.matches.get()) == DONE
    assert "Play now" in read(client_of(user), "/").text


@pytest.mark.slow
def test_any_kind_of_room_can_be_closed(desk):
    me, waiting = new_user(), new_user()
    solo, queue = Party(rooms.create_solo(me, SetUp())), Party(quick_play.enter(waiting))
    for party in (Party.playing(), solo, queue):
        assert act(desk, "close", party.table.room) == DONE
        assert party.table.finished
        assert party.table.due_at is None
        assert "A moderator closed it." in party.seen_by(None).text
        assert "has finished" in act(desk, "close", party.table.room)
    assert Notice.objects.count() == 4
    assert read(client_of(me), solo.address).words("h1") == "A moderator stopped this game"
    assert quick_play.enter(waiting).code != queue.code


def test_a_moderator_cannot_stop_their_own_game(desk, moderator):
    party = Party.in_lobby([moderator, new_user()])
    party.press(moderator, "start")
    assert "another moderator" in act(desk, "abort", party.match)
    assert "another moderator" in act(desk, "close", party.table.room)
    assert party.table.live_game
    assert not Notice.objects.exists()
