"""What only a superuser can do is audited, and cannot lock everyone out by accident."""

from unittest import mock

import pytest
from django.contrib.auth.models import Group, Permission
from django.db import OperationalError
from django.db.models.signals import pre_delete

from accounts.models import User
from moderation.models import AuditEntry
from tests.support.accounts import client_of, read
from tests.support.moderation import act, list_of, page_of
from tests.support.pages import Page
from tests.support.tables import Party, new_user
from tests.support.visitor import PASSWORD

RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
NEW_PASSWORD = {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
NO_PASSWORD = {"usable_password": "false", "unset-password": "on"}


@pytest.fixture
def boss(db):
    return User.objects.create_superuser("Boss", password=PASSWORD)


@pytest.fixture
def office(boss):
    """The superuser's browser."""
    return client_of(boss)


def audited():
    return list(AuditEntry.objects.order_by("pk").values_list("action", "detail"))


def set_password(client, user, fields):
    return client.post(f"{list_of(user)}{user.pk}/password/", fields)


def test_an_edit_is_audited_with_what_changed_but_no_email(office, desk):
    user = new_user("Ana")
    office.post(page_of(user), {"username": "Ana", "is_active": "on"})
    office.post(page_of(user), {"username": "Mo", "is_active": "on"})
    assert audited() == []

    fields = {"username": "Anna", "email": "secret@example.com", "groups": Group.objects.get().pk}
    office.post(page_of(user), fields | {"is_staff": "on"})
    entry = AuditEntry.objects.get()
    assert (entry.moderator_name, entry.action) == ("Boss", "edit account")
    assert entry.subject == f"Anna (user {user.pk})"
    assert set(entry.detail.split("; ")) == {
        "Username: Ana → Anna",
        "Email address: changed",
        "Active: yes → no",
        "Staff status: no → yes",
        "Groups: added Moderator, removed none",
    }
    assert "Ana → Anna" in read(desk, list_of(entry)).text


def test_new_accounts_and_passwords_are_audited(office):
    office.post(f"{list_of(User)}add/", {"username": "Ana"} | NEW_PASSWORD)
    ana = User.objects.get(username="Ana")
    for fields in (NEW_PASSWORD | {"password2": "a typo"}, NEW_PASSWORD, NO_PASSWORD):
        set_password(office, ana, fields)
    assert audited() == [
        ("add account", "Username: Ana; Password: changed"),
        ("set password", ""),
        ("disable password", ""),
    ]


def test_an_edit_that_cannot_be_audited_is_not_made(office):
    user = new_user("Ana")
    stored = User.objects.filter(pk=user.pk).values("username", "password")
    before = stored.get()
    office.raise_request_exception = False
    with mock.patch.object(AuditEntry, "save", side_effect=OperationalError):
        assert office.post(page_of(user), {"username": "Anna"}).status_code >= 500
        assert set_password(office, user, NEW_PASSWORD).status_code >= 500
    assert stored.get() == before


@pytest.mark.parametrize("from_the_list", [False, True])
def test_changes_to_a_group_are_audited(office, from_the_list):
    office.post(f"{list_of(Group)}add/", {"name": "Clerks"})
    group, right = Group.objects.get(name="Clerks"), Permission.objects.get(codename="change_user")
    office.post(page_of(group), {"name": "Clerks", "permissions": right.pk})
    new_user("Ana").groups.add(group)
    chosen = {"action": "delete_selected", "_selected_action": group.pk, "post": "yes"}
    office.post(list_of(group) + ("" if from_the_list else f"{group.pk}/delete/"), chosen)
    assert audited() == [
        ("add group", "Name: Clerks"),
        ("edit group", f"Permissions: added {right}, removed none"),
        ("delete group", "Members: Ana"),
    ]


def test_a_deletion_that_fails_says_so_and_is_audited_only_once_it_succeeds(office):
    def fail(**signal):
        raise OperationalError

    user = Party.playing().mover
    pre_delete.connect(fail, User)
    try:
        assert "cut short. Run it again" in act(office, "delete_account", user)
    finally:
        pre_delete.disconnect(fail, User)
    assert audited() == []
    assert act(office, "delete_account", user) == "Done: 1 of 1."
    assert audited() == [("delete account", "")]
    assert not User.objects.filter(pk=user.pk).exists()


def test_a_removal_that_fails_is_neither_audited_nor_announced(office):
    party = Party.playing()
    user, office.raise_request_exception = party.mover, False
    with mock.patch("games.models.Seat.delete", side_effect=OperationalError):
        assert "Done" not in act(office, "remove_from_match", user)
    assert (audited(), user.notices.count()) == ([], 0)
    assert not party.match.players.filter(removed=True).exists()


@pytest.mark.parametrize("other", [{"is_active": False}, {"is_staff": False}, {"password": "!"}])
def test_the_only_superuser_is_warned_before_deleting_their_account(office, boss, other):
    deputy = User.objects.create_superuser("Deputy", password=PASSWORD)
    assert not read(office, "/accounts/delete/").select("#only-superuser")
    User.objects.filter(pk=deputy.pk).update(**other)
    assert "createsuperuser" in read(office, "/accounts/delete/").words("#only-superuser")

    refused = Page(office.post("/accounts/delete/", {"password": PASSWORD}).content)
    assert "make someone else a superuser" in refused.words(".errorlist")
    assert User.objects.filter(pk=boss.pk).exists()
    office.post("/accounts/delete/", {"password": PASSWORD, "leave_no_superuser": "on"})
    assert not User.objects.filter(pk=boss.pk).exists()


@pytest.mark.parametrize("right", RIGHTS)
def test_the_only_superuser_cannot_give_up_a_right(office, boss, right):
    fields = {"username": "Boss"} | {name: "on" for name in RIGHTS if name != right}
    assert "the only superuser" in office.post(page_of(boss), fields).text
    assert User.objects.filter(**{right: True}).exists()
    User.objects.create_superuser("Deputy", password=PASSWORD)
    office.post(page_of(boss), fields)
    assert User.objects.filter(pk=boss.pk, **{right: False}).exists()


def test_the_only_superuser_cannot_disable_their_password(office, boss):
    assert "the only superuser" in set_password(office, boss, NO_PASSWORD).text
    boss.refresh_from_db()
    assert boss.has_usable_password()
