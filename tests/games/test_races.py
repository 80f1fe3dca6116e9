from functools import partial

import pytest

from accounts.ledger import balance_of
from games.actions import clock, quick_play, seats, settlement
from games.models import Match, Move, Player, Room, Seat
from tests.support.tables import Party, all_at_once, new_user

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_same_call_from_many_tabs_costs_one_die():
    party = Party.playing()
    party.bid(2, 3)
    call = partial(party.press, party.mover, "liar", turn=party.table.game.turn_token)
    assert all_at_once(*[call] * 6) == 5
    assert sum(party.position.dice) == 9


def test_a_move_that_races_the_timeout_is_one_move():
    for _ in range(5):
        party = Party.playing()
        party.make_due()
        bid = partial(
            party.press, party.mover, "bid", quantity=3, face=3, turn=party.table.game.turn_token
        )
        all_at_once(bid, partial(clock.advance, party.code), clock.advance_all)
        assert Move.objects.filter(round__match=party.match).count() == 1


def test_six_rematches_at_once_make_one_match():
    party = Party.playing(6)
    party.play_to_the_end()
    assert all_at_once(*(partial(party.press, user, "rematch") for user in party.users)) == 0
    assert Match.objects.count() == 2
    assert party.position.dice == (5,) * 6


def test_a_crowd_cannot_overfill_a_room():
    party = Party.in_lobby([new_user()])
    assert all_at_once(*(partial(seats.take_seat, party.code, new_user()) for _ in range(9))) == 4
    assert len(party.table.seats) == 6


def test_many_workers_pay_a_match_once():
    party = Party.playing()
    party.play_to_the_end()
    all_at_once(*[partial(settlement.settle, party.code)] * 8)
    assert sorted(balance_of(user).xp for user in party.users) == [20, 50]


def test_sixty_people_entering_quick_play_at_once_each_get_exactly_one_seat():
    users = [new_user() for _ in range(60)]
    twice = users[:10]
    all_at_once(*(partial(quick_play.enter, user) for user in users + twice), clock.advance_all)
    assert sorted(Seat.objects.values_list("user", flat=True)) == [user.pk for user in users]
    assert sorted(Player.objects.values_list("user", flat=True)) == [user.pk for user in users]
    assert [match.seats for match in Match.objects.all()] == [6] * 10


def test_entering_quick_play_as_its_countdown_ends_gives_one_seat():
    for _ in range(5):
        first, second = new_user(), new_user()
        quick_play.enter(first)
        party = Party(quick_play.enter(second))
        party.make_due()
        all_at_once(partial(quick_play.enter, first), clock.advance_all)
        assert [seat.room.code for seat in first.seats.all()] == [party.code]


def test_moving_someone_as_others_come_and_go_leaves_each_with_one_seat_at_most():
    for _ in range(5):
        ana, pete, cara, dan = users = [new_user() for _ in range(4)]
        quick_play.block(ana, pete)
        first, second, _ = (Party(quick_play.enter(user)) for user in (ana, pete, cara))
        first.leave(ana)
        second.make_due()
        entries = [partial(quick_play.enter, user) for user in (dan, pete)]
        jobs = [*[quick_play.bring_together] * 2, *entries, clock.advance_all]
        all_at_once(*jobs, partial(first.leave, cara))
        quick_play.bring_together()
        assert pete.seats.get().room == dan.seats.get().room
        assert cara.seats.count() <= 1
        Seat.objects.filter(user__in=users).delete()
        Room.objects.update(gathering="", due_at=None)
