# ruff: noqa: RUF001
import json
from io import StringIO

import pytest
from django.contrib.auth.management.commands.createsuperuser import Command as CreateSuperuser
from django.core import mail
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import names, tasks
from accounts.models import Block, User
from tests.support.accounts import become_a_guest, log_in, profile, sign_up
from tests.support.moderation import act
from tests.support.pages import Page
from tests.support.tables import new_user
from tests.support.visitor import PASSWORD

ALIREZA = "علی\u200cرضا"
# A tatweel only stretches a word, so PRECIS refuses it. Stored names may have one.
STRETCHED = "محم\u0640د"

# Each is a name, and another way to type it.
SPELLINGS = [
    ("O’Neil", "o'neil"),
    ("O'Neil", "O\u2018Neil"),
    ("O\u00b4Neil", "O`Neil"),
    ("Ka\u02bbiulani", "Ka'iulani"),
    ("Na\ua78bat", "na\ua78cat"),
    ("Anne\u2011Marie", "Anne-Marie"),
    ("Anne\u2013Marie", "Anne\u2010Marie"),
    ("Ana\u00a0Lee", "Ana  Lee"),
    ("山田\u3000太郎", "山田 太郎"),
    (ALIREZA, "علیرضا"),
    ("محمد\u200cرضا", "محمدرضا"),
    ("ශ්\u200dරියානි", "ශ්රියානි"),
    ("രാമന്\u200d", "രാമന്"),
    ("র\u200d্যাচেল", "র্যাচেল"),
    ("Gal·la", "Ga\u0140la"),
    ("ジョン・スミス", "ｼﾞｮﾝ･ｽﾐｽ"),
    ("买买提·艾力", "买买提・艾力"),
    ("ג\u05f3ורג\u05f3", "ג'ורג'"),
    ("כ\u05f4ץ", 'כ"ץ'),
    ("בן\u05beדוד", "בן-דוד"),
    ("བཀྲ་ཤིས", "བཀྲ་ཤིས "),
    ("Nguye\u0302\u0303n", "Nguyễn"),
    ("\uff21\uff4e\uff41", "ana"),
]


def is_accepted(name):
    try:
        for validate in names.VALIDATORS:
            validate(name)
    except ValidationError:
        return False
    return True


def logged_in_as(login):
    client = Client()
    log_in(client, login)
    return int(client.session.get("_auth_user_id", 0))


def create_superuser(name):
    options = {"username": name, "email": "", "interactive": False, "stdout": StringIO()}
    call_command(CreateSuperuser(), **options)


@pytest.fixture
def o_neils(db):
    """Two accounts from before their names came to be the same."""
    first, second = (User.objects.create_user(n, password=PASSWORD) for n in ("O'Neil", "Other"))
    User.objects.filter(pk=second.pk).update(
        username="O’Neil", username_key=first.username_key, key_rank=1
    )
    return first, User.objects.get(pk=second.pk)


@pytest.mark.parametrize(("name", "retyped"), SPELLINGS)
def test_a_real_name_is_accepted_and_is_one_name_however_it_is_typed(name, retyped):
    assert is_accepted(name)
    assert names.key(name) == names.key(names.tidy(name)) == names.key(retyped)


@pytest.mark.parametrize(("one", "other"), [("O'Neil", "ONeil"), ("Zoe", "Zoë"), ("דני", "דנ'")])
def test_different_names_stay_different(one, other):
    assert names.key(one) != names.key(other)


@pytest.mark.parametrize(
    "name",
    [
        *("\u200c", "\u200d", "\u3164", "\u115f", "\u2800", "\u3000", "\u02bb", "・", "\u0301"),
        *("A\u200cna", "A\u200dna", "Ana\ufe0f", "Ana\u034f", "Ana\u180f", "An\u00ada", "A\nna"),
        *("\u202eanA", "Ana\u2066", "Ana\u200f", "Z" + "\u0353" * 5, "क्\u200d" + "्\u200d" * 4),
        *("Ana (2)", "Ana \u2475", "Ana \uff082\uff09", "Ana™", "Ana🎲", "a\uff20b", "Ana\u05f4"),
        *("\uff21dmin", "\u02bbBot", "Hard\u3000bot", "Mod・Max", "Sta्\u200dff Max"),
    ],
)
def test_what_is_invisible_misleading_or_a_disguise_is_refused(name):
    assert not is_accepted(name)


@pytest.mark.parametrize("name", ["น้ำ", "ㅋㅋ", "O’Neil", ALIREZA])
def test_a_name_keeps_its_own_letters_and_punctuation(name):
    assert is_accepted(name)
    assert names.tidy(name) == name


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("typed", "stored", "retyped"),
    [
        ("O’Neil", "O’Neil", "O'Neil"),
        ("山田\u3000太郎", "山田 太郎", "山田\u3000太郎"),
        (ALIREZA, ALIREZA, "علیرضا"),
        ("e\u0301" * 20, "é" * 20, "É" * 20),
    ],
)
def test_an_account_logs_in_by_any_spelling_and_holds_them_all(client, typed, stored, retyped):
    sign_up(client, typed)
    user = User.objects.get(username=stored)
    assert logged_in_as(retyped) == user.pk
    assert Page(sign_up(Client(), retyped).content).words(".errorlist") == "That name is taken."


def test_two_stored_accounts_with_one_name_each_keep_their_login(o_neils):
    first, second = o_neils
    second.save()
    logins = ["O'Neil", "o'neil", "O’Neil", "O’NEIL"]
    assert list(map(logged_in_as, logins)) == [first.pk, first.pk, second.pk, second.pk]
    first.delete()
    assert logged_in_as("O'Neil") == second.pk
    assert User.is_name_taken("O'Neil")


def test_each_of_them_resets_their_own_password(o_neils, client, settings):
    settings.SENDS_MAIL = True
    first, second = o_neils
    User.objects.filter(pk=second.pk).update(email="neil@example.com")
    client.post("/accounts/password/reset/", {"email": "neil@example.com"})
    tasks.send_mail()
    link = next(word for word in mail.outbox[0].body.split() if word.startswith("http"))
    client.post(client.get(link).url, {"password1": "another cup", "password2": "another cup"})
    assert logged_in_as("O'Neil") == first.pk
    log_in(client, "O’Neil", "another cup")
    assert profile(client).words(".identity h1") == "O’Neil"


def test_the_admin_saves_any_stored_name_but_holds_a_new_one_to_the_rules(o_neils, admin_client):
    def refusal(user, name):
        address = f"/admin/accounts/user/{user.pk}/change/"
        return Page(admin_client.post(address, {"username": name}).content).words(".errorlist")

    second, stretched = o_neils[1], new_user(STRETCHED)
    assert refusal(second, "O’Neil") == refusal(stretched, STRETCHED) == ""
    assert not User.objects.filter(pk__in=[second.pk, stretched.pk], is_active=True)
    assert refusal(second, "o'neil") == refusal(stretched, "O`Neil") == "That name is taken."
    assert "Use letters" in refusal(second, STRETCHED * 2)
    assert refusal(second, "D\u00b4Arcy") == ""
    assert User.known_as("D'Arcy") == second


def test_the_admin_adds_finds_and_renames_by_the_same_rules(admin_client):
    fields = {"username": "D\u00b4Arcy\u3000Li", "usable_password": "false"}
    admin_client.post("/admin/accounts/user/add/", fields)
    found = admin_client.get("/admin/accounts/user/", {"q": "d'arcy li"})
    assert Page(found.content).words("tbody .field-name") == "D\u00b4Arcy Li"
    user = new_user()
    assert "is taken" in act(admin_client, "rename", user, name="D’Arcy Li")
    act(admin_client, "rename", user, name="山田\u3000太郎")
    assert User.objects.get(pk=user.pk).name == "山田 太郎"


@pytest.mark.django_db
def test_a_superuser_is_created_and_logs_in_by_the_same_rules(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    create_superuser("O’Neil\u3000Li")
    with pytest.raises(CommandError, match="already taken"):
        create_superuser("o'neil li")
    fields = {"username": "O\u00b4Neil Li", "password": PASSWORD}
    assert client.post("/admin/login/", fields).status_code == 302


@pytest.mark.django_db
def test_a_guest_keeps_a_stored_name_and_can_take_a_real_one(client):
    guest = User.objects.filter(pk=become_a_guest(client).pk)
    guest.update(guest_name=STRETCHED)
    for typed, portrait in [(STRETCHED, "pig"), ("山田\u3000太郎", "fox")]:
        saved = client.post("/accounts/settings/", {"guest_name": typed, "portrait": portrait})
        assert saved.status_code == 302
    assert guest.get().name == "山田 太郎"


@pytest.mark.django_db
@pytest.mark.parametrize("spellings", [("O'Neil", "O’Neil"), ("O’Neil", "O'Neil")])
def test_an_earlier_releases_dump_keeps_two_spellings_apart(tmp_path, spellings):
    rows = [
        {"model": "accounts.user", "pk": pk, "fields": {"username": n, "username_key": n.lower()}}
        for pk, n in enumerate(spellings, 901)
    ]
    block = {"user": [spellings[1]], "blocked": [spellings[0]]}
    rows.append({"model": "accounts.block", "fields": block})
    (tmp_path / "site.json").write_text(json.dumps(rows))
    call_command("loaddata", tmp_path / "site.json", verbosity=0)
    assert Block.objects.values_list("user", "blocked").get() == (902, 901)
    assert [User.known_as(name.upper()).pk for name in spellings] == [901, 902]
