import pytest

from games.actions import rooms, settlement
from games.queries.home import SetUp
from tests.support.challenges import all_twos, finish
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def win_against(me, *bots, embedded=False):
    with all_twos():
        party = finish(Party(rooms.create_solo(me, SetUp(bots), embedded)))
    settlement.settle_all()
    return party


@pytest.mark.parametrize("bots", [["medium"], ["hard"], ["medium", "hard"]])
def test_those_that_need_no_people_pay_gems_once_and_no_xp(bots):
    me = new_user()
    sheet = win_against(me, *bots).seen_by(me)
    win_against(me, *bots)
    assert {(each.reason, each.xp, each.gems) for each in me.ledger.all()} == {
        ("untouched", 0, 20),
        ("lie-detector", 0, 10),
        ("against-the-odds", 0, 10),
    }
    assert (sheet.words(".totals"), sheet.select("#level")) == ("+40 Gems", [])


def test_an_easy_bot_or_an_embed_earns_none():
    me = new_user()
    win_against(me, "easy")
    win_against(me, "hard", "easy")
    win_against(me, "hard", embedded=True)
    assert not me.achievements.exists()
