import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from tests.support.accounts import change_email, client_of, is_logged_in, log_in, read, sign_up
from tests.support.pages import Page
from tests.support.tables import new_user

NEW = {"password1": "a different cup", "password2": "a different cup"}


def issue_link(admin, user):
    fields = {"action": "issue_reset_link", "_selected_action": user.pk}
    return Page(admin.post("/admin/accounts/user/", fields, follow=True).content).words(
        ".messagelist"
    )


@pytest.mark.django_db
def test_without_a_mail_server_an_email_changes_at_once_and_logs_in(client):
    sign_up(client, "Ana", email="old@example.com")
    assert "not your password" in Page(change_email(client, "a@example.com", "no").content).text
    change_email(client, "New@Example.com")
    for email, works in [("old@example.com", False), ("NEW@example.com", True)]:
        log_in(other := Client(), email)
        assert is_logged_in(other) == works


@pytest.mark.django_db
def test_an_email_belongs_to_one_account_in_any_letter_case(client):
    sign_up(Client(), "Ana", email="ana@example.com")
    refused = sign_up(client, "Ben", email="ANA@example.com")
    assert "Another account" in Page(refused.content).words(".errorlist")
    sign_up(client, "Ben")
    refused = change_email(client, "ANA@example.com")
    assert "Another account" in Page(refused.content).words(".errorlist")


def test_without_a_mail_server_an_admin_issues_a_link_that_works_once(client, admin_client):
    sign_up(Client(), "Ana")
    assert "sends no email" in read(client, "/accounts/password/reset/").words("main")
    link = issue_link(admin_client, User.objects.get(username="Ana")).split()[-1]
    client.post(client.get(link).url, NEW)
    log_in(client, "Ana", NEW["password1"])
    assert is_logged_in(client)
    assert read(Client(), link).words("h1") == "That link no longer works"


def test_staff_cannot_issue_a_link_for_a_superuser(admin_user):
    clerk = User.objects.create_user("Clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="change_user"))
    assert issue_link(client_of(clerk), admin_user) == "Only a superuser can reset staff."
    assert "/password/reset/key/" in issue_link(client_of(clerk), new_user())
    for page in (f"{admin_user.pk}/password", f"{clerk.pk}/change"):
        assert client_of(clerk).post(f"/admin/accounts/user/{page}/").status_code == 403


def test_an_email_that_an_admin_takes_off_no_longer_logs_in(client, admin_client):
    sign_up(Client(), "Ana", email="old@example.com")
    address = f"/admin/accounts/user/{User.objects.get(username='Ana').pk}/change/"
    admin_client.post(address, {"username": "Ana", "email": "new@example.com", "is_active": "on"})
    log_in(client, "old@example.com")
    assert not is_logged_in(client)
    log_in(client, "new@example.com")
    assert is_logged_in(client)


@pytest.mark.django_db
@pytest.mark.parametrize(("email", "says"), [("b@example.com", "is now b@"), ("", "has no email")])
def test_without_a_mail_server_a_change_is_announced(client, email, says):
    sign_up(client, "Ana", email="a@example.com")
    assert says in Page(change_email(client, email, follow=True).content).words(".message")
