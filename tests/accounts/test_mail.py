"""Accounts on a site that has a mail server."""

from datetime import timedelta

import pytest
from django.core import mail
from django.test import Client
from django.utils import timezone

from accounts import tasks
from accounts.models import OutgoingMail, PendingEmail, User
from games.tasks import clean_up
from tests.support.accounts import change_email, is_logged_in, log_in, read, sign_up
from tests.support.mail import link_in
from tests.support.pages import Page
from tests.support.processes import free_port
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db

OLD, TYPO = "ana@example.com", "typo@example.com"
SMTP = "django.core.mail.backends.smtp.EmailBackend"


@pytest.fixture(autouse=True)
def _mail_server(settings):
    settings.SENDS_MAIL = settings.ACCOUNT_EMAIL_NOTIFICATIONS = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"


@pytest.fixture
def ana(client):
    """She has asked for a mistyped address."""
    sign_up(client, "Ana", email=OLD)
    change_email(client, TYPO)
    return client


def letters_to(address):
    tasks.send_mail()
    return [letter.body for letter in mail.outbox if letter.to == [address]]


def link_to(address):
    return link_in(letters_to(address)[-1])


def address_of_ana():
    return User.objects.get(username="Ana").email


def ask_for_reset(address):
    return Client().post("/accounts/password/reset/", {"email": address}, follow=True)


def press(client, button):
    form = read(client, "/accounts/settings/").find("button", string=button).find_parent("form")
    return Page(client.post(form["action"], follow=True).content)


def test_a_pending_address_opens_nothing(ana):
    ask_for_reset(TYPO)
    assert len(letters_to(TYPO)) == 1, "only the confirmation"
    log_in(stranger := Client(), TYPO)
    assert not is_logged_in(stranger)


@pytest.mark.parametrize("has_account", [False, True])
def test_whoever_owns_a_mistyped_address_cannot_confirm_it(ana, has_account):
    stranger = Client()
    if has_account:
        sign_up(stranger, "Ben")
    stranger.post(link_to(TYPO))
    assert address_of_ana() == OLD


def test_a_pending_address_blocks_nothing(ana):
    link = link_to(TYPO)
    sign_up(owner := Client(), "Ben", email=TYPO)
    assert is_logged_in(owner)
    assert "Another account" in Page(ana.post(link, follow=True).content).words(".message.error")
    assert address_of_ana() == OLD


def test_the_old_address_counts_until_the_new_one_is_confirmed_and_is_then_told(ana):
    ask_for_reset(OLD)
    assert "/password/reset/key/" in link_to(OLD)
    assert TYPO in read(ana, link := link_to(TYPO)).words("main")
    assert f"is now {TYPO}" in Page(ana.post(link, follow=True).content).words(".message")
    assert f"changed from {OLD} to {TYPO}" in letters_to(OLD)[-1]
    assert read(ana, link).words("h1") == "That link no longer works"
    for address, works in [(OLD, False), (TYPO.upper(), True)]:
        log_in(other := Client(), address)
        assert is_logged_in(other) == works


def test_the_address_given_at_sign_up_is_confirmed_too(client):
    sign_up(client, "Ana", email=OLD)
    assert f"Use {OLD} for the account Ana?" in read(Client(), link_to(OLD)).words("main")


def test_settings_show_it_and_cancel_ends_its_link(ana):
    assert TYPO in read(ana, "/accounts/settings/").words(".pending-email")
    assert not press(ana, "Cancel").select(".pending-email")
    ana.post(link_to(TYPO))
    assert address_of_ana() == OLD


@pytest.mark.parametrize("way", ["form", "Resend"])
def test_asking_again_sends_again_says_so_and_keeps_the_first_link(ana, way):
    first = link_to(TYPO)
    read(ana, "/")
    page = Page(change_email(ana, TYPO, follow=True).content) if way == "form" else press(ana, way)
    assert page.words(".message") == f"A link is on its way to {TYPO}."
    assert len(letters_to(TYPO)) == 2
    ana.post(first)
    assert address_of_ana() == TYPO


def test_another_address_ends_the_first_ones_link(ana):
    change_email(ana, "right@example.com")
    ana.post(link_to(TYPO))
    assert address_of_ana() == OLD


def test_resending_is_limited_and_says_so(ana):
    pages = [press(ana, "Resend") for _ in range(5)]
    assert "too many links" in pages[-1].words(".message")
    assert len(letters_to(TYPO)) == 5


def test_a_pending_address_expires(ana):
    PendingEmail.objects.update(sent_at=timezone.now() - timedelta(days=3))
    assert not read(ana, "/accounts/settings/").select(".pending-email")
    ana.post(link_to(TYPO))
    assert address_of_ana() == OLD
    clean_up()
    assert not PendingEmail.objects.exists()


def test_the_admin_shows_it_and_deleting_the_account_removes_it(ana, admin_client):
    user = User.objects.get(username="Ana")
    assert TYPO in read(admin_client, f"/admin/accounts/user/{user.pk}/change/").text
    ana.post("/accounts/delete/", {"password": PASSWORD})
    assert not PendingEmail.objects.exists()
    assert not OutgoingMail.objects.exists()


def test_an_address_that_an_admin_typed_with_capitals_gets_its_reset_link():
    User.objects.create_user("Boss", "Boss@example.com", PASSWORD)
    ask_for_reset("boss@example.com")
    assert "/password/reset/key/" in link_to("boss@example.com")


def test_failing_mail_does_not_show_who_has_an_account_and_is_tried_again(ana, settings):
    working, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, SMTP
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    OutgoingMail.objects.all().delete()
    known, unknown = (Page(ask_for_reset(each).content) for each in (OLD, "nobody@example.com"))
    assert known.words("main") == unknown.words("main")

    tasks.send_mail()
    settings.EMAIL_BACKEND = working
    assert letters_to(OLD) == [], "it waits a minute"
    OutgoingMail.objects.update(due_at=timezone.now())
    assert "/password/reset/key/" in link_to(OLD)
    assert not OutgoingMail.objects.exists()


def test_mail_that_has_failed_for_an_hour_is_dropped(ana, caplog):
    OutgoingMail.objects.update(created_at=timezone.now() - timedelta(minutes=61))
    assert letters_to(TYPO) == []
    assert "Gave up" in caplog.text
    assert not OutgoingMail.objects.exists()
