import pytest
from django.db import transaction

from games.actions import rooms
from games.bots import Level
from games.errors import Refused
from games.models import Move
from games.queries.home import SetUp
from games.signals import room_changed
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def test_every_bid_and_call_is_stored():
    party = Party.playing()
    opener = party.position.opener
    party.bid(2, 5)
    party.bid(3, 3)
    party.call()
    assert list(Move.objects.order_by("turn").values_list("seat", "kind", "quantity", "face")) == [
        (opener, "bid", 2, 5),
        (1 - opener, "bid", 3, 3),
        (opener, "liar", None, None),
    ]
    assert party.match.rounds.get().loser == party.position.reveal.loser


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"action": "bid", "quantity": 2, "face": 4}, "not higher"),
        ({"action": "bid", "quantity": 11, "face": 4}, "from 1 to the dice in play"),
        ({"action": "bid", "quantity": 10**30, "face": 4}, "from 1 to the dice in play"),
        ({"action": "bid", "quantity": 3, "face": 7}, "face from 1 to 6"),
        ({"action": "bid", "quantity": 3.5, "face": 4}, "whole number"),
        ({"action": "bid", "quantity": True, "face": 1}, "whole number"),
        ({"action": "bid", "quantity": [3], "face": 4}, "whole number"),
        ({"action": "bid", "quantity": 3}, "Choose a face"),
        ({"action": "liar", "turn": "0.0"}, "already over"),
        ({"action": "liar", "turn": None}, "not understood"),
        ({"action": ["liar"]}, "not understood"),
        ({"action": "calza"}, "Calza is not allowed"),
        ({"action": "emote shout"}, "not understood"),
        ({"action": "remove ²"}, "not understood"),
        ({"action": "turn 0.01"}, "not understood"),
        ({"action": "next"}, "starts by itself"),
        ({"action": "skip"}, "singleplayer"),
        ({"action": "solo-options", "coach": "on"}, "singleplayer only"),
        ({"action": "start"}, "already started"),
        ({"action": "rematch"}, "already started"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(fields, says):
    party = Party.playing()
    party.bid(2, 5)
    before = party.scene
    with pytest.raises(Refused, match=says):
        party.press(party.mover, **fields)
    assert party.scene == before


def test_only_the_seat_to_move_may_move():
    party = Party.playing()
    bidder = party.mover
    party.bid(2, 5)
    for user, says in [
        (bidder, "not your turn"),
        (new_user(), "not playing"),
        (None, "not playing"),
    ]:
        with pytest.raises(Refused, match=says):
            party.press(user, "liar")
    assert Move.objects.count() == 1


def test_a_repeated_call_does_nothing_although_it_is_that_players_turn_again(settings):
    settings.LIARSDICE_PACE = 0
    me = new_user()
    party = Party(rooms.create_solo(me, SetUp(bots=(Level.EASY,))))
    party.bid(1, 2)
    turn = party.table.game.turn_token
    party.press(me, "liar", turn=turn)
    party.press(me, "next")
    assert party.mover == me
    with pytest.raises(Refused, match="already over"):
        party.press(me, "liar", turn=turn)
    assert sum(party.position.dice) == 9


def test_a_move_from_the_last_match_does_nothing_in_the_rematch():
    party = Party.playing()
    first_turn = party.table.game.turn_token
    party.play_to_the_end()
    for user in party.users:
        party.press(user, "rematch")
    with pytest.raises(Refused, match="already over"):
        party.press(party.mover, "bid", quantity=1, face=2, turn=first_turn)


def test_a_call_that_arrives_after_the_bidder_left_does_nothing():
    party = Party.playing(3)
    bidder = party.mover
    party.bid(9, 6)
    caller, turn = party.mover, party.table.game.turn_token
    party.leave(bidder)
    with pytest.raises(Refused, match="already over"):
        party.press(caller, "liar", turn=turn)
    assert (sorted(party.position.dice), party.position.round) == ([0, 5, 5], 2)
    assert "left. Round cancelled. Rolling again." in party.seen_by(caller).words("#status")


def test_a_call_made_before_the_bidder_left_stands():
    party = Party.playing(3)
    bidder = party.mover
    party.bid(1, 6)
    party.call()
    reveal, next_roll = party.position.reveal, party.match.due_at
    party.leave(bidder)
    assert (party.position.reveal, party.match.due_at) == (reveal, next_roll)
    party.wait()
    assert (sorted(party.position.dice), party.position.round) == ([0, 4, 5], 2)


@pytest.mark.django_db(transaction=True)
def test_nobody_is_told_of_a_move_until_it_is_committed():
    party, told = Party.playing(), []

    def listener(table, **signal):
        told.append(table.game.position.bid)

    room_changed.connect(listener)
    with transaction.atomic():
        party.bid(1, 2)
        transaction.set_rollback(True)
    with transaction.atomic():
        party.bid(2, 3)
        assert told == []
    assert told == [(2, 3)]
