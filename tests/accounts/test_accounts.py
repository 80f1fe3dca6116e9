import pytest
from django.test import Client

from accounts import ledger
from accounts.models import User
from games.actions import rewards, seats
from games.models import Room
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db

PASSWORD = "five dice and a cup"


def sign_up(client, name, password=PASSWORD):
    return client.post("/accounts/signup/", {"username": name, "password1": password})


def log_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def profile(client):
    return Page(client.get("/accounts/profile/").content)


@pytest.mark.parametrize("name", ["Ana", "Zoë O’Hara", "प्रिया", "小龙"])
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
        ("ANA", PASSWORD, "already exists"),
        ("<b>", PASSWORD, "Use letters and digits"),
        ("A\u200bna", PASSWORD, "Use letters and digits"),
        ("guest:1", PASSWORD, "Use letters and digits"),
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


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_keeps_their_seat_and_dice_on_getting_an_account(client, has_account):
    if has_account:
        sign_up(Client(), "Ana")
    host = new_user()
    party = Party.in_lobby([host])
    client.post(f"{party.address}sit/")
    party.press(host, "start")
    hand = Page(client.get(party.address).content).hand

    log_in(client, "Ana") if has_account else sign_up(client, "Ana")
    assert Page(client.get(party.address).content).hand == hand
    assert {user.name for user in party.users} == {host.name, "Ana"}

    client.post("/accounts/logout/")
    assert Page(client.get(party.address).content).select(".hand") == []


def test_a_guest_host_who_logs_in_to_a_seated_account_leaves_no_ghost(client):
    sign_up(Client(), "Ana")
    client.post("/rooms/")
    party = Party(Room.objects.get())
    for user in (new_user("Ben"), User.objects.get(username="Ana")):
        seats.take_seat(party.code, user)
    log_in(client, "Ana")
    assert [seat.user.name for seat in party.table.seats] == ["Ana", "Ben"]


def test_a_match_not_yet_paid_goes_to_the_account_that_the_guest_logs_in_to(client):
    sign_up(Client(), "Ana")
    host = new_user()
    party = Party.in_lobby([host])
    client.post(f"{party.address}sit/")
    party.press(host, "start")
    party.play_to_the_end()
    client.post(f"{party.address}leave/")
    log_in(client, "Ana")
    rewards.pay_all()
    assert profile(client).words(".totals") in ("50 XP 6 Gems", "20 XP 2 Gems")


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


def test_a_guest_who_signs_up_keeps_their_earnings(client):
    client.post("/rooms/")
    ledger.credit(User.objects.get().pk, "match:1", "played", xp=120, gems=8)
    sign_up(client, "Ana")
    assert profile(client).words(".totals") == "120 XP 8 Gems"


def test_an_account_can_change_its_portrait_but_not_turn_into_a_guest(client):
    sign_up(client, "Ana")
    client.post("/accounts/profile/", {"portrait": "pig", "guest_name": "Ben"})
    assert [(user.name, user.portrait) for user in User.objects.all()] == [("Ana", "pig")]


@pytest.mark.parametrize(
    "address", ["", "accounts/user/", "accounts/user/add/", "accounts/user/{}/change/"]
)
def test_the_admin_opens(admin_client, admin_user, address):
    assert admin_client.get("/admin/" + address.format(admin_user.pk)).status_code == 200
