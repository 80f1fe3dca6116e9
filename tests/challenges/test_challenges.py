from random import Random

import pytest

from accounts import ledger
from accounts.levels import Level
from accounts.looks import ITEMS
from accounts.models import User, WeeklyXP
from challenges.catalogue import CHALLENGES
from challenges.lessons import LESSONS
from games.actions import seats, settlement
from games.arena.matches import play_one
from games.bots import BOTS
from games.evaluator.grading import decisions
from games.models import Career, Room
from games.queries.home import SetUp, last_set_up
from games.rules import OPTIONS, Bid, Preset, Rules
from tests.support.accounts import client_of, profile, read
from tests.support.challenges import begun, finish, settled
from tests.support.matches import rolled
from tests.support.moderation import act
from tests.support.tables import new_user

pytestmark = pytest.mark.django_db


def buttons(client):
    return {
        each["formaction"].split("/")[2]: each.text
        for each in read(client, "/challenges/").select(".challenges button")
    }


def test_they_run_from_one_easy_bot_to_five_hard_and_bring_in_every_house_rule():
    first, *_, last = every = list(CHALLENGES.values())
    assert (first.bots, first.rules.starting_dice, last.bots) == (("easy",), 2, ("hard",) * 5)
    assert {option for each in every for option in each.rules.unusual} == set(OPTIONS)
    assert {each.rules.preset for each in every} == set(Preset)
    assert all(each.dice_to_keep <= each.rules.starting_dice for each in every)


def test_all_of_them_in_order_pay_level_five_and_a_few_things_in_the_shop():
    me = new_user()
    client, address = client_of(me), "/challenges/first-bid/"
    for key in CHALLENGES:
        party = begun(me, key)
        assert client.post(address).url == party.address
        onward = finish(party).seen_by(me).select_one("#onward")
        address = onward and onward["formaction"]
    settlement.settle_all()
    assert address is None
    entries = me.ledger.filter(reason__startswith="challenge:")
    gems, prices = sum(each.gems for each in entries), sorted(e.price for e in ITEMS.values())
    assert (len(entries), Level(ledger.balance_of(me).xp).number) == (15, 5)
    assert sum([price for price in prices if price][:4]) <= gems < sum(prices) / 10
    assert not WeeklyXP.objects.exists()
    assert (Career.objects.get().rating, Career.objects.get().paid_wins) == (None, 0)
    assert list(ledger.discrepancies()) == []
    assert read(client, "/challenges/").words("h1 small") == "45 of 45 stars"


def test_only_the_first_not_yet_won_has_play(client):
    assert buttons(client) == {"first-bid": "Play"}
    refused = client.post("/challenges/wild-ones/", follow=True)
    assert "Win the challenges before Wild 1s first." in refused.text
    assert not User.objects.exists()
    assert client.post("/challenges/no-such/").status_code == 404

    settled(me := new_user())
    assert buttons(client_of(me)) == {"first-bid": "Retry", "wild-ones": "Play"}


@pytest.mark.parametrize(
    ("losses", "met"),
    [
        ((), ["Win", "Keep 2 dice", "No wrong call"]),
        (("bid",), ["Win", "No wrong call"]),
        (("call",), ["Win"]),
        (("bid", "bid"), []),
    ],
)
def test_a_cleaner_win_has_more_stars(losses, met):
    me = new_user()
    sheet = settled(me, "first-bid", *losses).seen_by(me)
    assert [goal.text.strip() for goal in sheet.select("#goals .met")] == met
    assert sum(win.stars for win in me.challenge_wins.all()) == len(met)
    assert sheet.can_press("onward") == bool(met) == me.ledger.exists()


def test_a_second_win_pays_nothing_and_the_best_stars_are_kept():
    me = new_user()
    first = settled(me, "first-bid", "call").seen_by(me)
    assert first.words(".totals") == "+30 XP +5 Gems"
    assert "Next: Wild 1s." in first.words("#coming")
    assert "already been paid" in settled(me).seen_by(me).words("#earnings")
    settled(me, "first-bid", "bid")
    assert (me.challenge_wins.get().stars, me.ledger.count()) == (3, 1)
    assert "Challenge: First bid" in profile(client_of(me)).words(".ledger")


def test_leaving_wins_nothing():
    me = new_user()
    seats.leave(begun(me).code, me.pk)
    settlement.settle_all()
    assert not me.challenge_wins.exists()


def test_a_rematch_is_the_same_challenge_and_play_now_keeps_its_own_set_up():
    me = new_user()
    party = settled(me, "first-bid", "bid", "bid")
    party.press(me, "rematch")
    assert party.seen_by(me).words("h1 span") == "First bid"
    assert last_set_up(me) == SetUp()


def test_a_room_of_a_challenge_that_is_gone_plays_as_an_ordinary_game():
    me = new_user()
    party = begun(me)
    Room.objects.update(scenario="challenge:gone")
    finish(party)
    settlement.settle_all()
    assert (party.seen_by(me).can_press("rematch"), me.ledger.count()) == (True, 0)


def test_reversing_its_pay_leaves_the_weekly_board_alone(admin_client):
    settled(me := new_user())
    act(admin_client, "reverse", me.ledger.get())
    act(admin_client, "grant", me, xp=7, gems=0)
    assert (ledger.balance_of(me).xp, WeeklyXP.objects.count()) == (7, 0)


BEGINNER = Rules(Preset.BEGINNER, starting_dice=2)


@pytest.mark.parametrize(
    ("key", "rules", "hands", "bid", "said"),
    [
        ("first-bid", BEGINNER, ("33", "56"), None, "Pick 2 threes: it is safe"),
        ("first-bid", BEGINNER, ("34", "56"), (1, 4), "make 1 four true, so raise"),
        ("first-bid", BEGINNER, ("34", "56"), (2, 4), "2 fours needs 1 from the other cup"),
        ("first-bid", BEGINNER, ("34", "56"), (3, 5), "too few dice to make 3 fives"),
        ("wild-ones", Rules(), ("14", "56"), (3, 4), "so you hold 2 fours"),
        ("wild-ones", Rules(), ("14", "56"), (1, 4), "The bid is true: raise"),
        ("one-in-three", Rules(), ("134", "256", "256"), (2, 4), "make 2 fours true"),
        ("wild-ones", Rules(), ("23", "56"), (2, 4), "no wild 1"),
        ("one-in-three", Rules(), ("134", "256", "256"), (5, 4), "about 2. So 5 fours looks like"),
        ("one-in-three", Rules(), ("134", "256", "256"), (4, 4), "4 fours is believable"),
    ],
)
def test_a_lesson_speaks_of_the_players_own_dice(key, rules, hands, bid, said):
    state = rolled(*hands, rules=rules, opener=len(hands) - 1 if bid else 0)
    state = state.play(len(hands) - 1, Bid(*bid)) if bid else state
    assert said in LESSONS[key](state.perspective(0))


def test_the_first_three_have_a_lesson_for_every_turn_and_the_rest_open_with_their_idea():
    assert list(LESSONS) == list(CHALLENGES)[:3]
    for key, teach in LESSONS.items():
        challenge, random = CHALLENGES[key], Random(1)
        for _ in range(5):
            played, _ = play_one(
                [BOTS["easy"]] * (len(challenge.bots) + 1), challenge.rules, random
            )
            assert all(0 < len(teach(each.view)) < 100 for each in decisions(played, [0]))
    me = new_user()
    page = begun(me, "telltale").seen_by(me)
    assert page.words(".taught") == CHALLENGES["telltale"].idea
    assert page.words(".taught") in page.select_one("[data-summary]")["data-summary"]
