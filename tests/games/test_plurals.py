import pytest

from accounts import ledger
from games.progression.rewards import Reward
from games.rendering.text import earnings
from games.scenes import Viewer
from tests.support.accounts import client_of, read
from tests.support.tables import new_user, played

pytestmark = pytest.mark.django_db


def test_a_balance_of_one_gem():
    ledger.credit((me := new_user()).pk, "grant:1", ledger.GRANTED, 0, 1)
    for address in ("/accounts/profile/", "/shop/"):
        assert read(client_of(me), address).words(".totals .gems") == "1 Gem"
    assert str(ledger.balance_of(me)) == "0 XP, 1 Gem"


def test_a_game_that_pays_one_gem():
    party = played([me := new_user(), new_user()])
    me.ledger.exclude(reason="played").delete()
    me.ledger.update(gems=1)
    assert party.seen_by(me).words("#earnings .totals .gems") == "+1 Gem"
    assert read(client_of(me), "/accounts/history/").select_one(".gems")["aria-label"] == "1 Gem"
    paid = Viewer(rewards=(Reward("played", 5, 1),))
    assert earnings.announcement(paid) == "You earned 5 XP and 1 Gem."


@pytest.mark.parametrize(("seconds", "words"), [(1, "1 second,"), (1.5, "1.5 seconds,")])
def test_the_guide_counts_a_turns_seconds(client, settings, seconds, words):
    settings.LIARSDICE_TURN_SECONDS = seconds
    assert f"Online you have {words}" in read(client, "/guide/").words("main")
