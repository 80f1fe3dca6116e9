import pytest

from tests.support.accounts import client_of
from tests.support.moderation import new_moderator


@pytest.fixture
def moderator(db):
    return new_moderator("Mo")


@pytest.fixture
def desk(moderator):
    """The moderator's browser."""
    return client_of(moderator)
