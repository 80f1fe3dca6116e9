"""With every translated string bracketed, no English may be left outside the brackets."""

import re
from functools import partial

import pytest
from django.utils.translation import trans_real

from games.actions import invitations, rooms, settlement
from games.models.choices import BOT_NAMES
from games.queries.home import SetUp
from games.rendering import cache
from liarsdice_site.management.commands.makemessages import as_python
from tests.support.challenges import begun, settled
from tests.support.pages import Page
from tests.support.puzzles import answer, stored_puzzle
from tests.support.tables import Party, new_user, played
from tests.support.tournaments import Event

pytestmark = pytest.mark.django_db

SPOKEN_ATTRIBUTES = (
    "aria-label",
    "title",
    "data-title",
    "data-one",
    "data-summary",
)
NAMES = re.compile("|".join([r"user\d+", *BOT_NAMES.values()]))


@pytest.fixture(autouse=True)
def _bracketed(monkeypatch):
    catalogue = trans_real.DjangoTranslation
    monkeypatch.setattr(catalogue, "gettext", lambda self, text: f"⟦{text}⟧")
    monkeypatch.setattr(catalogue, "ngettext", lambda self, one, many, n: f"⟦{many}⟧")
    cache.clear()
    yield
    cache.clear()


def unmarked(response):
    page = Page(response.content)
    # Keys, dates and room codes are not prose.
    for element in page.select("kbd, time, textarea, .code, .invite-code b, .invite-address"):
        element.decompose()
    labels = [tag[name] for name in SPOKEN_ATTRIBUTES for tag in page.select(f"[{name}]")]
    text, replaced = NAMES.sub("", " ".join([page.get_text(" "), *labels])), True
    assert "⟦" in text
    while replaced:
        text, replaced = re.subn("⟦[^⟦⟧]*⟧", "", text)
    return re.findall("[A-Za-z]+", text)


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/embed/",
        "/guide/",
        "/watch/",
        "/challenges/",
        "/privacy/",
        "/house-rules/",
        "/accounts/signup/",
        "/accounts/login/",
        "/join/",
        "/nowhere/",
    ],
)
def test_pages(client, address):
    assert unmarked(client.get(address)) == []


def test_makemessages_finds_every_string_in_the_jinja_templates(settings):
    templates = [path.read_text() for path in settings.BASE_DIR.glob("templates/table/**/*.jinja")]
    found = [as_python(source) for source in templates]
    marks = [len(re.findall(r"\b_\(|{% trans", source)) for source in templates]
    assert [python.count("); ") for python in found] == marks
    assert "ngettext('%(count)s win', '%(count)s wins')" in "".join(found)


def test_quick_play_and_being_kept_out(client):
    client.force_login(new_user())
    address = client.post("/quick-play/").url
    assert unmarked(client.get(address)) == []
    host = new_user()
    party = Party.in_lobby([host], choices=["watching off", "add-bot easy", "calza on"])
    party.press(host, "start")
    assert unmarked(client.get(party.address)) == []
    party.press(host, "emote ha")
    party.press(host, "pause on")
    client.force_login(host)
    assert unmarked(client.get(party.address)) == []


def test_playing_alone_and_coming_back(client):
    client.force_login(me := new_user())
    played([me, friend := new_user()])
    invitations.play_again(friend, me.pk)
    stored_puzzle()
    client.post(client.post("/quick-play/").url + "aside/")
    addresses = [settled(me).address, begun(me, "wild-ones").address, "/daily/", "/challenges/"]
    for address in (*addresses, "/", friend.get_absolute_url()):
        assert unmarked(client.get(address)) == []
    for number in range(1, 6):
        assert unmarked(answer(client, number)) == []
    assert unmarked(client.get("/daily/")) == []


def test_a_tournament_and_the_big_screens(client):
    event = Event(7, rounds=1, final="on")
    client.force_login(event.users[0])
    event.act_on(event.users[0], "hand-over")
    pages = [event.address + part for part in ("?stay=1", "screen/")]
    for step in (
        partial(event.press, event.users[0], "deal 1"),
        event.play_round,
        event.play_to_the_end,
    ):
        assert [unmarked(client.get(page)) for page in pages] == [[], []]
        step()
    party = Party.playing()
    pages += ["/tournaments/", event.tables[0].address, f"{party.address}screen/"]
    assert [unmarked(client.get(page)) for page in pages] == [[]] * 5


def test_an_evening(client):
    users = [new_user() for _ in range(3)]
    party = Party.in_lobby(users)
    assert unmarked(client.get(party.address)) == []
    client.force_login(users[0])
    assert unmarked(client.get(party.address)) == []
    party.press(users[0], "start")
    party.leave(users[2])
    for step in (lambda: None, party.wait, party.call, party.wait, party.play_to_the_end):
        step()
        assert unmarked(client.get(party.address)) == []
    settlement.settle_all()
    solo = Party(rooms.create_solo(users[0], SetUp(coach=True)))
    solo.bid(6, 6)
    for address in (party.address, solo.address, "/", "/accounts/profile/", "/accounts/history/"):
        assert unmarked(client.get(address)) == []
    for page in ("", "?step=3&view=all", "review/", "share/", "?step=0"):
        address = party.match.get_absolute_url() + page
        assert unmarked(client.get(address)) == []
