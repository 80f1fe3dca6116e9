import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import logins
from accounts.models import Sanction, User
from games.errors import Refused
from moderation.models import AuditEntry
from tests.support.accounts import (
    become_a_guest,
    client_of,
    download,
    log_in,
    profile,
    read,
    sign_up,
)
from tests.support.moderation import act, ask, confirm, new_moderator
from tests.support.pages import Page
from tests.support.tables import Party, new_user, played

DONE = "Done: 1 of 1."


@pytest.fixture(params=["account", "guest"])
def offender(request, db, client):
    """They are using `client`."""
    if request.param == "guest":
        return become_a_guest(client)
    sign_up(client, "Rude Rob")
    return User.objects.get(username="Rude Rob")


def notices(client):
    return read(client, "/").words(".notices")


def test_a_warning_needs_a_reason_and_shows_until_it_is_read(desk, offender, client):
    fields = ask(desk, "warn", offender)
    assert confirm(desk, offender, fields, reason=" ") == "This field is required."
    assert notices(client) == ""
    assert confirm(desk, offender, fields) == DONE
    assert "already been done" in confirm(desk, offender, fields)

    assert "You have been given a warning. Rude to the table" in notices(client)
    entry = AuditEntry.objects.get()
    assert (entry.moderator_name, entry.action, entry.reason) == (
        "Mo",
        "warning",
        "Rude to the table",
    )
    assert offender.name in entry.subject
    seen = {"notice": offender.notices.get().pk, "next": "//elsewhere.test/"}
    act(desk, "lift", offender.sanctions.get(), reason="A mistake")
    assert client.post("/accounts/notices/", seen).url == "/"
    assert "given a warning" not in notices(client)
    assert "Your warning has been withdrawn. A mistake" in notices(client)


@pytest.mark.slow
def test_a_renaming_holds_everywhere_until_it_is_lifted(desk, offender, client):
    old, party = offender.name, played([offender, new_user()])
    assert act(desk, "rename", offender, name="mo") == "That name is taken."
    assert act(desk, "rename", offender, name="Polite Pat") == DONE
    assert "That name is taken." in sign_up(Client(), "polite pat").text
    client.post("/accounts/settings/", {"guest_name": old, "portrait": "owl"})
    pages = [
        party.address,
        party.match.get_absolute_url(),
        offender.get_absolute_url(),
        "/leaderboard/",
    ]
    for page in (Client().get(address).text for address in pages):
        assert "Polite Pat" in page
        assert old not in page
    assert offender.is_guest or log_in(Client(), old).status_code == 302

    assert act(desk, "lift", offender.sanctions.get()) == DONE
    assert all(old in Client().get(address).text for address in pages)
    assert "already ended" in act(desk, "lift", offender.sanctions.get())


def test_a_renamed_guest_is_told_before_and_after_signing_up_that_the_name_stays(desk, client):
    guest = become_a_guest(client)
    assert not read(client, "/accounts/signup/").select("#renamed")
    act(desk, "rename", guest, name="Polite Pat", reason="A <b>rude</b> name")
    guest.notices.update(read=True)
    why = "you play as “Polite Pat” until they lift that. Their reason: A <b>rude</b> name"
    form = read(client, "/accounts/signup/")
    assert why in form.words("#renamed")
    assert form.words("#id_username_helptext") == "You log in with it."

    sign_up(client, "Rob")
    assert "You log in as “Rob”. You were renamed as a guest" in notices(client)
    assert "A <b>rude</b> name" in notices(client)
    assert why in read(client, "/accounts/settings/").words("#renamed")
    assert profile(client).words("h1") == "Polite Pat"

    act(desk, "lift", guest.sanctions.get())
    assert profile(client).words("h1") == "Rob"
    assert not read(client, "/accounts/settings/").select("#renamed")


def test_a_renamed_guest_who_logs_in_is_told_that_they_have_the_accounts_name(desk, client):
    sign_up(Client(), "Ana")
    act(desk, "rename", become_a_guest(client), name="Polite Pat")
    log_in(client, "Ana")
    assert "Your renaming as a guest has ended. You now play as “Ana”." in notices(client)


def test_a_mute_stops_emotes_until_it_runs_out(desk, offender):
    party = Party.in_lobby([offender])
    assert act(desk, "mute", offender, length=1) == DONE
    with pytest.raises(Refused, match="muted"):
        party.press(offender, "emote ha")
    Sanction.objects.update(until=timezone.now())
    party.press(offender, "emote ha")
    assert party.table.seats[0].emote == "ha"


@pytest.mark.parametrize("hours", [24, 0])
@pytest.mark.slow
def test_a_suspension_ends_their_game_and_says_why_and_until_when(desk, offender, client, hours):
    party = Party.in_lobby([host := new_user(), offender, new_user()])
    party.press(host, "start")
    login = logins.Login(offender.pk, client.session.session_key, offender.password)
    assert act(desk, "suspend", offender, length=hours) == DONE

    assert len(party.position.still_in) == 2
    assert not offender.seats.exists()
    assert logins.ended({login}) == {login}
    until = f"until {timezone.now() + timedelta(hours=24):%-d %b %Y, }" if hours else "for good"
    for response in (client.get("/"), client.post("/quick-play/"), client.get("/accounts/signup/")):
        page = Page(response.content)
        assert response.status_code == 403
        assert page.words("h1").startswith(f"You are suspended {until}")
        assert page.words(".reason") == "Rude to the table"
    assert json.loads("".join(download(client)))["sanctions"][0]["kind"] == "suspension"

    assert act(desk, "lift", offender.sanctions.get()) == DONE
    assert "Your suspension has been lifted." in notices(client)


@pytest.mark.slow
def test_a_new_suspension_replaces_the_last_and_keeps_them_off_the_boards(desk):
    played([user := new_user("Farmer"), new_user()])
    for hours in (0, 1):
        act(desk, "suspend", user, length=hours)
    assert "suspended until" in client_of(user).get("/").text
    assert "Farmer" not in Client().get("/leaderboard/").text
    Sanction.objects.update(until=timezone.now())
    assert profile(client_of(user)).words("h1") == "Farmer"
    assert "Farmer" in Client().get("/leaderboard/").text


def test_a_guests_seat_does_not_pass_to_a_suspended_account(desk, client):
    sign_up(Client(), "Ana")
    act(desk, "suspend", ana := User.objects.get(username="Ana"))
    party = Party.in_lobby([host := new_user(), become_a_guest(client)])
    party.press(host, "start")
    log_in(client, "Ana")
    assert party.position.over
    assert not ana.seats.exists()


def test_logging_in_does_not_shed_a_guests_sanctions(desk, client):
    sign_up(Client(), "Ana")
    act(desk, "mute", become_a_guest(client))
    log_in(client, "Ana")
    assert "Your emotes are muted" in notices(client)
    assert Sanction.objects.get().user.username == "Ana"


@pytest.mark.parametrize(
    "action", ["warn", "rename", "mute", "suspend", "remove_from_match", "grant"]
)
@pytest.mark.slow
def test_a_moderator_cannot_touch_a_superuser_staff_or_themselves(
    desk, moderator, admin_user, action
):
    assert "Nobody can do that to a superuser." in act(desk, action, admin_user, xp=5, gems=0)
    for staff in (moderator, new_moderator()):
        assert "Only a superuser" in act(desk, action, staff, xp=5, gems=0)
    assert not AuditEntry.objects.exists()
    assert not Sanction.objects.exists()


def test_a_moderator_cannot_lift_their_own_sanction_or_raise_their_rights(
    desk, moderator, admin_client
):
    assert act(admin_client, "mute", moderator) == DONE
    assert "Only a superuser" in act(desk, "lift", moderator.sanctions.get())
    group = moderator.groups.get()
    for address in (f"accounts/user/{moderator.pk}/change", f"auth/group/{group.pk}/change"):
        assert desk.post(f"/admin/{address}/", {"is_superuser": "on"}).status_code == 403
    assert {each.codename.split("_")[0] for each in group.permissions.all()} == {"view", "moderate"}


def test_a_moderator_sees_no_email_address(desk):
    user = User.objects.create_user("Ana", "secret@example.com", "a password")
    assert "secret@" not in desk.get(f"/admin/accounts/user/{user.pk}/change/").text
    assert "Ana" not in read(desk, "/admin/accounts/user/", q="secret@").words("#changelist-form")
    assert desk.get("/admin/accounts/user/?email__startswith=s").status_code == 400


def test_a_superuser_can_delete_an_account_and_the_audit_outlives_both(
    admin_client, desk, moderator
):
    act(desk, "warn", user := new_user("Ana"))
    for gone in (user, moderator):
        assert act(admin_client, "delete_account", gone) == DONE
    assert User.objects.count() == 1
    entry = AuditEntry.objects.earliest("pk")
    assert (entry.moderator_name, entry.subject) == ("Mo", f"Ana (user {user.pk})")
