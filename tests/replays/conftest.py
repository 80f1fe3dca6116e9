import pytest

from games.rules import Bid, Call
from tests.support.replays import scripted, stored
from tests.support.tables import new_user


@pytest.fixture
def ana():
    return new_user("Ana")


@pytest.fixture
def match(db, ana):
    """Ben loses a die to a bluff. Cy leaves in round 2, and Ben between rounds 3 and 4."""
    states = scripted(
        *(["22345", "33456", "11444"], Bid(2, 3), Bid(9, 6), Call.LIAR),
        *(["66666", "5555", "44444"], Bid(3, 5), 2),
        *(["12345", "2246", ""], Bid(2, 2), Call.LIAR, 1),
        seats=3,
    )
    return stored(states, [ana, new_user("Ben"), new_user("Cy")])
