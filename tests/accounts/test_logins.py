"""The lock after wrong passwords, and the session's cookie."""

import pytest
from django.test import Client

from accounts import emails
from accounts.models import User
from tests.support.accounts import become_a_guest, is_logged_in, log_in, profile, sign_up
from tests.support.pages import Page
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db

NEW = "a different cup"


def is_locked(client, login, password=PASSWORD):
    return "Too many" in Page(log_in(client, login, password).content).words(".errorlist")


@pytest.mark.parametrize("login", ["Ana", "ana@example.com"])
def test_a_reset_ends_the_lock(client, login):
    sign_up(Client(), "Ana", email="ana@example.com")
    for _ in range(5):
        log_in(client, login, "wrong")
    assert is_locked(client, login)
    form = client.get(emails.reset_path(User.objects.get())).url
    client.post(form, {"password1": NEW, "password2": NEW})
    log_in(client, login, NEW)
    assert is_logged_in(client)


@pytest.mark.parametrize("has_account", [False, True])
def test_a_name_has_one_lock_whatever_the_host_or_spelling(has_account):
    if has_account:
        sign_up(Client(), "Ana")
    for port, spelling in enumerate(["Ana", "ANA", "ana", "\uff21na", "An\u0430"], 8000):
        log_in(Client(HTTP_HOST=f"localhost:{port}"), spelling, "wrong")
    assert is_locked(Client(HTTP_HOST="127.0.0.1"), "Ana")


def test_another_django_site_on_the_host_does_not_end_a_guests_session(client):
    guest = become_a_guest(client)
    client.cookies["sessionid"] = "x" * 32
    assert guest.name in profile(client).words(".identity h1")


def test_a_cookie_of_the_former_name_is_carried_over(client, settings):
    guest, returning = become_a_guest(client), Client()
    returning.cookies["sessionid"] = client.session.session_key
    cookie = returning.get("/guide/").cookies[settings.SESSION_COOKIE_NAME]
    assert cookie["max-age"] == settings.SESSION_COOKIE_AGE
    returning.cookies["sessionid"] = "x" * 32
    assert guest.name in profile(returning).words(".identity h1")


@pytest.mark.parametrize("value", ["x" * 32, '"abcdefgh\\000"'])
def test_another_sites_cookie_is_left_alone(value):
    response = Client(HTTP_COOKIE=f"sessionid={value}").get("/guide/")
    assert (response.status_code, list(response.cookies)) == (200, [])


def test_the_admins_lock_does_not_show_whose_an_email_is(client):
    User.objects.create_superuser("Ana", "ana@example.com", PASSWORD)
    for _ in range(5):
        client.post("/admin/login/", {"username": "ana@example.com", "password": "wrong"})
    assert (
        client.post("/admin/login/", {"username": "Ana", "password": PASSWORD}).status_code == 302
    )
