from datetime import timedelta

import pytest
from django.test import Client

from accounts import ledger
from accounts.models import Sanction, User, WeeklyXP
from daily import days
from daily.models import Answer, Puzzle
from games.rendering.text import words
from games.rules import Bid, Call
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.puzzles import answer, best, deals, finish, stored_puzzle, worst
from tests.support.tables import new_user

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _puzzles(db, clock):
    for ahead in range(5):
        stored_puzzle(days.today() + timedelta(days=ahead))


def paid(user):
    return list(user.ledger.order_by("pk").values_list("source", "xp", "gems"))


def test_the_first_visitor_makes_the_puzzle_and_everyone_gets_the_same(client):
    Puzzle.objects.all().delete()
    pages = [read(each, "/daily/") for each in (client, Client(), client_of(new_user()))]
    assert len({(page.hand, page.words("#centre b, #liar")) for page in pages}) == 1
    assert (Puzzle.objects.count(), User.objects.count()) == (1, 1)


def test_an_answer_brings_the_best_move_the_reason_and_the_cups(client):
    question = read(client, "/daily/")
    assert (len(question.select(".hand")), question.select("#advice, #verdict")[0].text) == (1, "")
    assert [each["id"] for each in question.select("button") if each.text.startswith("Bid")] == [
        "bid"
    ]
    solution = Page(answer(client, 1, worst(1)).content)
    assert len(solution.select(".hand")) == len(deals()[0].hands)
    assert f"Best move: {words.move(best(1))}" in solution.words("#verdict")
    assert f"Your answer, {words.move(worst(1))}, is at" in solution.words("#verdict")
    assert not solution.my_turn
    assert (
        read(client, solution.select_one("#onward")["action"]).words("h1 span").endswith("2 of 5")
    )


def test_finishing_pays_once_and_gives_a_line_that_spoils_nothing(client):
    finish(client, lambda number: worst(number) if number == 2 else best(number))
    finish(client)
    me, page = User.objects.get(), read(client, "/daily/")
    score = 400 + deals()[1].points(worst(2))
    assert page.words("#line") == (
        f"Liar’s Dice daily, 1 Mar 2027: 🟩🟥🟩🟩🟩 {score}/500 http://testserver/daily/"
    )
    assert (page.words("#streak"), page.can_press("share")) == ("Streak: 1 day", True)
    assert paid(me) == [("daily:2027-03-01", 10, 2)]
    assert (WeeklyXP.objects.count(), list(ledger.discrepancies())) == (0, [])


def test_a_second_answer_is_told_that_the_first_stands(client):
    answer(client, 1, worst(1))
    assert "first answer stands" in Page(answer(client, 1, best(1)).content).refusal
    assert Answer.objects.get().move == worst(1)


@pytest.mark.parametrize(
    ("move", "said"),
    [
        (Bid(1, 2), "not higher"),
        (Bid(99, 2), "quantity runs"),
        (Bid("lots", 2), "whole number"),
        (Call.CALZA, "not allowed"),
        ("skip", "not understood"),
    ],
)
def test_a_bad_answer_is_explained_and_costs_nothing(client, move, said):
    page = Page(answer(client, 1, move).content)
    assert said in page.refusal
    assert page.my_turn
    assert not User.objects.exists()


def test_positions_cannot_be_skipped_and_tomorrow_cannot_be_read(client):
    today, tomorrow = days.today(), days.today() + days.A_DAY
    assert Page(answer(client, 3).content).words("h1 span").endswith("1 of 5")
    addresses = [f"{tomorrow}/", f"{tomorrow}/1/", f"{today}/0/", f"{today}/6/", "2027-02-30/1/"]
    for address in addresses:
        assert client.get(f"/daily/{address}").status_code == 404
    assert answer(client, 1, day=tomorrow).status_code == 404
    assert not Answer.objects.exists()


def test_a_change_of_day_in_the_middle_loses_nothing(client, clock):
    first = days.today()
    for number in (1, 2):
        answer(client, number, best(number))
    clock(hours=9)
    assert read(client, "/daily/").words("h1 span") == "Puzzle of 1 Mar · 3 of 5"
    assert "Finish yesterday’s" in read(client, "/").words(".next-steps")
    finish(client, day=first, first=3)
    assert read(client, f"/daily/{first}/").words(".score") == "500 of 500"
    assert read(client, "/daily/").words("h1 span") == "Daily puzzle · 1 of 5"
    finish(client)
    assert read(client, "/daily/").words("#streak") == "Streak: 2 days"
    assert len(paid(User.objects.get())) == 2


def test_a_first_answer_counts_just_after_midnight_but_an_old_puzzle_cannot_be_begun(client, clock):
    first = days.today()
    clock(minutes=30)
    answer(client, 1, day=first)
    clock(hours=1)
    late = Page(answer(Client(), 1, day=first).content)
    assert (late.refusal, late.my_turn) == ("That day’s puzzle has closed. This is today’s.", True)
    assert Answer.objects.get().attempt.puzzle_id == first


def test_a_streak_lasts_until_a_whole_day_is_missed(client, clock):
    for _ in range(2):
        finish(client)
        clock(days=1)
    assert "Streak: 2 days" in read(client, "/").words(".next-steps")
    clock(days=1)
    assert "Streak" not in read(client, "/").words(".next-steps")
    finish(client)
    assert read(client, "/daily/").words("#streak") == "Streak: 1 day"


def test_the_board_has_that_days_finishers_but_not_the_suspended(client):
    ana, ben, cy, dee, eve = map(new_user, ["Ana", "Ben", "Cyd", "Dee", "Eve"])
    for user, choose in ((ben, worst), (ana, best), (cy, best), (dee, best)):
        finish(client_of(user), choose)
    answer(client_of(eve), 1)
    Sanction.objects.create(user=dee, kind="suspension", reason="Testing")
    rows = read(client, f"/daily/{days.today()}/").select(".leaders a")
    assert [row.text.split()[:2] for row in rows] == [["1", "Ana"], ["1", "Cyd"], ["3", "Ben"]]
