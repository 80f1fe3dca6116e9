from random import Random

import pytest

from games.actions import dice


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    monkeypatch.setattr(dice, "random", Random(1))
    monkeypatch.setattr(dice, "bot_random", lambda match: Random(match.turn))


@pytest.fixture
def _all_twos(monkeypatch):
    """Makes every bid on sixes a lie, so that a test knows who loses."""
    monkeypatch.setattr(dice, "roll", lambda counts: [(2,) * count for count in counts])
