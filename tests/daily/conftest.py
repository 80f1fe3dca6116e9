from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from daily import days


@pytest.fixture
def clock(monkeypatch):
    """The puzzle's clock, which a test can move on. It starts a minute before midnight."""
    now = SimpleNamespace(time=datetime(2027, 3, 1, 23, 59, tzinfo=UTC))
    monkeypatch.setattr(days, "timezone", SimpleNamespace(now=lambda: now.time))

    def move_on(**length):
        now.time += timedelta(**length)

    return move_on
