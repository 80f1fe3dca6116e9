from contextlib import ExitStack

import pytest

from tests.support.mail import Inbox
from tests.support.sites import Site
from tests.support.visitor import PASSWORD

NEW = {"password1": "a different cup", "password2": "a different cup"}


@pytest.mark.parametrize("mode", ["embedded", "production"])
def test_emails_are_confirmed_and_passwords_reset(tmp_path, request, mode):
    settings = request.getfixturevalue("production") if mode == "production" else {}
    with Inbox() as inbox, Site(tmp_path, **settings, **inbox.settings) as site, ExitStack() as up:
        for role in ("worker", "beat") if settings else ():
            up.enter_context(site.celery(role))
        ana, forgetful = site.visitor(), site.visitor()
        ana.post("/accounts/signup/", username="Ana", email="a@example.com", password1=PASSWORD)
        ana.post("/accounts/email/", email="b@example.com", password=PASSWORD)
        ana.post(inbox.link("b@example.com", about="Confirm"))
        forgetful.post("/accounts/password/reset/", email="B@example.com")
        form = forgetful.http.get(inbox.link("b@example.com", about="Reset")).url.path
        forgetful.post(form, **NEW)
        forgetful.post("/accounts/login/", login="Ana", password=NEW["password1"])
        assert forgetful.get("/accounts/profile/").words("h1") == "Ana"
