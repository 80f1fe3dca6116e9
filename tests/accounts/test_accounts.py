import pytest
from django.test import Client

from accounts.models import User
from tests.support.accounts import is_logged_in, log_in, profile, read, sign_up
from tests.support.pages import Page
from tests.support.tables import Party, new_user
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["Ana", "Zoë O’Hara", "प्रिया", "小龙", "Abbott", "Modesty"])
def test_sign_up_log_out_and_log_in(client, name):
    sign_up(client, name)
    assert profile(client).words(".identity h1") == name
    assert profile(client).words(".totals") == "0 XP 0 Gems"
    client.post("/accounts/logout/")
    assert client.get("/accounts/profile/").url == "/accounts/login/?next=/accounts/profile/"
    log_in(client, name)
    assert profile(client).words(".identity h1") == name


@pytest.mark.parametrize(
    ("name", "password", "says"),
    [
        ("ANA", PASSWORD, "is taken"),
        ("<b>", PASSWORD, "Use letters and digits"),
        ("A\u200bna", PASSWORD, "Use letters and digits"),
        ("guest:1", PASSWORD, "Use letters and digits"),
        ("Ana\u3164", PASSWORD, "Use letters and digits"),
        ("\uff21\uff4e\uff41", PASSWORD, "is taken"),
        ("An\u0430", PASSWORD, "is taken"),
        ("Hard bot", PASSWORD, "pass for a bot or for staff"),
        ("\u0410dmin", PASSWORD, "pass for a bot or for staff"),
        ("M0derator Max", PASSWORD, "pass for a bot or for staff"),
        ("W" * 21, PASSWORD, "at most 20"),
        ("Ben", "short", "too short"),
    ],
)
def test_a_bad_sign_up_says_why_and_keeps_the_name(client, name, password, says):
    new_user("Ana")
    page = Page(sign_up(client, name, password).content)
    assert says in page.words(".errorlist")
    assert page.select_one("[name=username]")["value"] == name
    assert User.objects.count() == 1


def test_guessing_passwords_is_throttled(client):
    sign_up(Client(), "Ana")
    for _ in range(5):
        assert "not correct" in Page(log_in(client, "Ana", "wrong").content).words(".errorlist")
    assert "Too many" in Page(log_in(client, "Ana").content).words(".errorlist")


@pytest.mark.parametrize("way", ["Log in", "Sign up"])
def test_an_invitation_survives_logging_in_or_signing_up(client, way):
    sign_up(Client(), "Ana")
    party = Party.in_lobby([new_user()])
    page = Page(
        client.get(Page(client.get(party.address).content).select_one("#log-in")["href"]).content
    )
    fields = {"login": "Ana", "password": PASSWORD}
    if way == "Sign up":
        page = Page(client.get(page.find("a", string="Sign up")["href"]).content)
        fields = {"username": "Ben", "password1": PASSWORD}
    fields["next"] = page.select_one("[name=next]")["value"]
    assert client.post(page.select_one("main form")["action"], fields).url == party.address


@pytest.mark.django_db(transaction=True)
def test_a_name_taken_during_sign_up_is_refused_kindly(client, monkeypatch):
    set_password = User.set_password

    def be_overtaken(user, password):
        User.objects.create(username="ana")
        set_password(user, password)

    monkeypatch.setattr(User, "set_password", be_overtaken)
    assert Page(sign_up(client, "Ana").content).words(".errorlist") == "That name is taken."


def test_an_admin_can_deactivate_a_guest(client, admin_client):
    client.post("/rooms/")
    guest = User.objects.exclude(guest_name="").get()
    admin_client.post(f"/admin/accounts/user/{guest.pk}/change/", {"portrait": "fox"})
    assert client.get("/accounts/profile/").status_code == 302


def test_an_account_can_change_its_portrait_but_not_turn_into_a_guest(client):
    sign_up(client, "Ana")
    client.post("/accounts/settings/", {"portrait": "pig", "guest_name": "Ben"})
    assert [(user.name, user.portrait) for user in User.objects.all()] == [("Ana", "pig")]


@pytest.mark.parametrize(
    "address", ["", "accounts/user/", "accounts/user/add/", "accounts/user/{}/change/"]
)
def test_the_admin_opens(admin_client, admin_user, address):
    assert admin_client.get("/admin/" + address.format(admin_user.pk)).status_code == 200


def test_a_name_is_one_name_in_any_case_of_any_script(client):
    sign_up(Client(), "Élodie")
    assert "is taken" in Page(sign_up(client, "éLODIE").content).words(".errorlist")
    log_in(client, "e\u0301lodie")
    assert profile(client).words(".identity h1") == "Élodie"


def test_a_guest_cannot_pass_for_a_bot(client):
    client.post("/rooms/")
    refused = client.post("/accounts/settings/", {"guest_name": "Rufus Bot", "portrait": "fox"})
    assert "pass for a bot" in Page(refused.content).words(".errorlist")


def test_closed_sign_ups_leave_logging_in_and_guests(client, settings):
    sign_up(Client(), "Ana")
    settings.LIARSDICE_SIGNUPS = False
    assert Page(sign_up(client, "Ben").content).words("h1") == "Sign-ups are closed"
    assert User.objects.count() == 1
    assert "Sign up" not in read(client, "/").words("header")
    assert client.post("/rooms/").status_code == 302
    log_in(client, "Ana")
    assert is_logged_in(client)


def test_a_new_password_logs_other_browsers_out(client):
    other = Client()
    sign_up(other, "Ana")
    log_in(client, "Ana")
    new = {"password1": "a different cup", "password2": "a different cup"}
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert is_logged_in(client)
    assert not is_logged_in(other)
    log_in(other, "Ana", "a different cup")
    assert is_logged_in(other)


def test_the_admins_login_is_throttled_too(client):
    User.objects.create_superuser("Boss", password=PASSWORD)

    def attempt(password):
        return Client().post("/admin/login/", {"username": "Boss", "password": password})

    assert attempt(PASSWORD).status_code == 302
    for _ in range(5):
        attempt("wrong")
    assert "Too many" in Page(attempt(PASSWORD).content).words(".errornote")
