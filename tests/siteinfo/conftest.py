import pytest

from siteinfo import current
from siteinfo.models import Site


@pytest.fixture(autouse=True)
def _a_new_process(db, monkeypatch):
    monkeypatch.setattr(current, "_last_read", Site())


@pytest.fixture
def edit(admin_client):
    """Saves the Site page as a superuser, with every other field empty."""
    return lambda **fields: admin_client.post("/admin/siteinfo/site/", fields)
