"""Challenges, puzzles and invitations in a merge, a race, the download and a deletion."""

import json
from functools import partial

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import ledger
from accounts.models import User
from challenges import actions as challenges
from challenges.catalogue import CHALLENGES
from challenges.models import Win
from daily import actions as daily
from daily import days
from daily.models import Answer, Attempt
from games.actions import deletion, invitations, settlement
from games.actions.merge_guest import merge_guest
from games.models import Invitation, Room, Standby
from tests.support.accounts import become_a_guest, client_of, download, profile, read
from tests.support.challenges import begun, finish, settled
from tests.support.puzzles import best, stored_puzzle, worst
from tests.support.tables import all_at_once, new_user, played

pytestmark = pytest.mark.django_db
racing = pytest.mark.django_db(transaction=True)


def totals(user):
    assert list(ledger.discrepancies()) == []
    balance = ledger.balance_of(user)
    return balance.xp, balance.gems


def answer(user, puzzle, numbers, choose=best):
    for number in numbers:
        daily.answer(user, puzzle, number, choose(number))


@pytest.fixture
def both():
    return become_a_guest(Client()), new_user()


def test_what_both_have_earned_is_paid_once_and_the_better_stars_are_kept(both):
    guest, me = both
    today, yesterday = stored_puzzle(), stored_puzzle(days.today() - days.A_DAY)
    settled(me, "first-bid", "call")
    settled(guest, "first-bid")
    settled(guest, "wild-ones", "bid")
    answer(guest, today, range(1, 6), worst)
    answer(me, today, range(1, 6))
    answer(guest, yesterday, range(1, 6))
    first_score = guest.attempts.get(puzzle=today).score

    merge_guest(guest, me)
    assert totals(me) == (30 + 40 + 10 + 10, 5 + 5 + 2 + 2)
    assert dict(me.challenge_wins.values_list("challenge", "stars")) == {
        "first-bid": 3,
        "wild-ones": 2,
    }
    assert me.attempts.get(puzzle=today).score == first_score < 500
    assert read(client_of(me), "/daily/").words("#streak") == "Streak: 2 days"
    assert "had already" in profile(client_of(me)).words(".ledger")
    assert me.career.streak == 0
    settled(me, "wild-ones")
    assert totals(me) == (90, 14)


@pytest.mark.parametrize(("by_guest", "by_me"), [(2, 4), (4, 2), (5, 2), (2, 5)])
def test_half_done_puzzles_merge_into_one_that_pays_once(both, by_guest, by_me):
    (guest, me), puzzle = both, stored_puzzle()
    answer(me, puzzle, range(1, by_me + 1))
    answer(guest, puzzle, range(1, by_guest + 1), worst)
    merge_guest(guest, me)
    answer(me, puzzle, range(max(by_guest, by_me) + 1, 6))
    assert [each.move for each in Answer.objects.all()][:by_me] == [*map(best, range(1, by_me + 1))]
    assert (totals(me), Answer.objects.count()) == ((10, 2), 5)
    assert me.attempts.get().score == sum(each.points for each in Answer.objects.all())


def test_a_guests_invitations_go_to_the_account(both):
    (guest, me), friend = both, new_user()
    played([guest, friend, me])
    invitations.play_again(friend, guest.pk)
    invitations.play_again(guest, me.pk)
    merge_guest(guest, me)
    assert list(Invitation.objects.values_list("sender", "recipient")) == [(friend.pk, me.pk)]


def test_all_of_it_is_in_the_download_and_goes_with_the_account():
    me, friend = new_user("Ana"), new_user("Ben")
    played([me, friend])
    settled(me)
    answer(me, stored_puzzle(), [1])
    invitations.play_again(me, friend.pk)
    Standby.objects.create(user=me)
    data = json.loads("".join(download(client_of(me))))
    assert [(each["challenge"], each["stars"]) for each in data["challenges"]] == [("first-bid", 3)]
    assert [(each["number"], each["points"]) for each in data["daily_puzzles"]] == [(1, 100)]
    assert [(each["from"], each["to"]) for each in data["invitations"]] == [("Ana", "Ben")]
    assert data["on_standby_since"]
    assert [each["scenario"] for each in data["matches"]] == [None, "challenge:first-bid"]
    deletion.delete_account(me)
    assert not any(each.objects.exists() for each in (Win, Attempt, Answer, Invitation, Standby))


@pytest.mark.slow
def test_the_new_pages_run_as_many_queries_for_a_regular_as_for_a_beginner():
    me, friend = new_user(), new_user()
    client = client_of(me)

    def grow(rival, key, days_ago):
        played([me, rival])
        invitations.play_again(rival, me.pk)
        settled(me, key)
        answer(me, stored_puzzle(days.today() - days_ago * days.A_DAY), range(1, 6))
        answer(rival, daily.puzzle_for(days.today()), range(1, 6))

    def queries():
        counts = {}
        for address in (
            *("/", "/news/", "/challenges/", "/daily/", f"/daily/{days.today()}/3/"),
            *(friend.get_absolute_url(), f"/accounts/history/?against={friend.pk}"),
        ):
            with CaptureQueriesContext(connection) as made:
                read(client, address)
            counts[address] = len(made)
        return counts

    grow(friend, "first-bid", 0)
    queries()
    few = queries()
    for days_ago, key in enumerate(list(CHALLENGES)[1:5], 1):
        grow(new_user(), key, days_ago)
    assert queries() == few
    assert max(few.values()) <= 20


@racing
@pytest.mark.row_locks
def test_the_last_answer_from_many_tabs_counts_and_pays_once():
    me, puzzle = new_user(), stored_puzzle()
    for number in range(1, 6):
        tabs = [partial(daily.answer, me, puzzle, number, each(number)) for each in (best, worst)]
        assert all_at_once(*tabs * 3) == 5
    assert (totals(me), Answer.objects.count()) == ((10, 2), 5)


@racing
@pytest.mark.row_locks
def test_wins_of_one_challenge_in_several_rooms_settle_at_once_and_pay_once():
    me = new_user()
    parties = [finish(begun(me), *losses) for losses in (["call"], [], ["bid"])]
    opening = partial(challenges.require_open, me, CHALLENGES["wild-ones"])
    settling = [partial(settlement.settle, party.code) for party in parties]
    assert all_at_once(*settling * 2, opening, settlement.settle_all) == 0
    assert (totals(me), me.challenge_wins.get().stars) == ((30, 5), 3)


@racing
@pytest.mark.row_locks
def test_a_merge_that_races_both_of_their_rewards_pays_each_once():
    puzzle = stored_puzzle()
    for _ in range(5):
        guest, me = become_a_guest(Client()), new_user()
        jobs = [partial(merge_guest, guest, me)] * 2
        for user in (guest, me):
            answer(user, puzzle, range(1, 5))
            jobs.append(partial(settlement.settle, finish(begun(user)).code))
            jobs.append(partial(daily.answer, user, puzzle, 5, best(5)))
        all_at_once(*jobs)
        assert not User.objects.filter(pk=guest.pk).exists()
        assert (totals(me), me.attempts.get().score) == ((40, 7), 500)


@racing
@pytest.mark.row_locks
def test_play_again_from_many_tabs_sends_one_invitation():
    me, friend = new_user(), new_user()
    played([me, friend])
    assert all_at_once(*[partial(invitations.play_again, me, friend.pk)] * 6) == 0
    assert Invitation.objects.count() == 1


@racing
@pytest.mark.row_locks
def test_two_people_who_press_play_again_at_once_meet():
    me, friend = new_user(), new_user()
    played([me, friend])
    presses = [
        partial(invitations.play_again, *each) for each in ((me, friend.pk), (friend, me.pk))
    ]
    assert all_at_once(*presses) == 0
    assert me.seats.count() == friend.seats.count() == Room.objects.count() == 2
