"""Try again plays a lifted round on from one of its moves, and stores nothing."""

import pytest

from games.models import Move
from games.rules import Bid, Call
from tests.support.accounts import client_of, read
from tests.support.replays import scripted, stored
from tests.support.tables import new_user

# In the match, Ben answered 2 threes with 9 sixes at this step.
BENS_BLUNDER = "try/3/"


def shown(page):
    return [hand["aria-label"] for hand in page.select("#game .hand[aria-label]")]


def test_it_opens_before_the_move_with_only_that_seats_dice(client, match):
    address = match.get_absolute_url() + BENS_BLUNDER
    page = read(client, address)
    assert len(shown(page)) == 1
    assert "2 threes, 1 four, 1 five and 1 six" in shown(page)[0]
    assert page.words("#status").endswith("Last time: Ben raised 2 threes to 9 sixes.")
    ben = client_of(match.players.get(seat=1).user)
    assert read(ben, address).words("#status").endswith("You raised 2 threes to 9 sixes.")


def test_a_move_is_graded_and_the_round_goes_on_to_the_same_cups(client, match):
    address, moves = match.get_absolute_url() + BENS_BLUNDER, Move.objects.count()
    page = read(client, address, action="bid", quantity=3, face=3)
    assert "You raised 2 threes to 3 threes." in page.words("#verdict")
    assert "Blunder" not in page.words("#verdict")
    assert [field["value"] for field in page.select("[name=tried]")] == ["3x3"]
    assert read(client, address, tried="3x3").words("#game") == page.words("#game")

    called = read(client, address, action="liar")
    assert called.words("#verdict").startswith("Blunder You called Liar on 2 threes.")
    assert called.words(".lead") == "You call Liar on Ana’s 2 threes."
    assert "Found 5" in called.words("#tally.my-loss")
    assert len(shown(called)) == 3
    assert Move.objects.count() == moves


@pytest.mark.parametrize(
    "query",
    [
        {"action": "bid", "quantity": 1, "face": 2},
        {"action": "bid", "quantity": "lots", "face": 2},
        {"action": "calza"},
        {"tried": ["liar", "liar"]},
        {"tried": "9" * 500 + "x2"},
    ],
)
def test_a_move_that_cannot_be_made_is_refused_with_a_reason(client, match, query):
    assert read(client, match.get_absolute_url() + BENS_BLUNDER, **query).words("#refusal")


@pytest.mark.parametrize("step", [0, 1, 6, 7, 11, 12, 10**30])
def test_only_a_move_in_a_lifted_round_can_be_tried(client, match, step):
    response = client.get(f"{match.get_absolute_url()}try/{step}/")
    assert response.status_code == 404
    assert "cannot be tried again" in response.text


@pytest.mark.django_db
def test_no_page_of_a_review_depends_on_a_cup_that_was_never_lifted():
    users = [new_user("Ana"), new_user("Ben"), new_user("Cy")]

    def pages(unlifted):
        states = scripted(
            *(unlifted, Bid(2, 3), Bid(9, 6), 2),
            *(["12345", "22466", ""], Bid(2, 2), Bid(8, 5), Call.LIAR, 1),
            seats=3,
        )
        match = stored(states, users)
        parts = ["review/", "review/?round=2", "try/7/", *(f"?step={n}&view=1" for n in (2, 3))]
        ana = client_of(users[0])
        seen = [read(ana, match.get_absolute_url() + part) for part in parts]
        labels = [[each["aria-label"] for each in page.select("[aria-label]")] for page in seen]
        return [page.words("main") for page in seen], labels

    assert pages(["22345", "66666", "11444"]) == pages(["22345", "23345", "23345"])
