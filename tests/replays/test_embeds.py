import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import get_resolver

from accounts.models import User
from games.access import embed_tokens
from games.models import Room
from games.rules import Preset, Rules
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def may_be_framed(response):
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert ("frame-ancestors 'none'" in policy) == ("X-Frame-Options" in response.headers)
    return "frame-ancestors" not in policy


def test_nothing_is_created_until_play_now(client):
    address = "/embed/?rules=Beginner&bots=3&level=hard&calza=1&utm_source=blog"
    assert read(client, address).words("button") == "Play now 3 Hard bots"
    assert not Room.objects.exists()
    assert not User.objects.exists()
    assert Page(Client(enforce_csrf_checks=True).post(address, follow=True).content).my_turn
    room = Room.objects.get()
    assert room.rules == Rules(Preset.BEGINNER, calza=True)
    assert [seat.bot for seat in room.seats.all()] == ["", "hard", "hard", "hard"]
    assert not Session.objects.exists()


def test_an_embed_neither_reads_nor_sets_cookies(match, ana, django_assert_num_queries):
    client = client_of(ana)
    client.cookies["csrftoken"] = "malformed"
    # It reads the site's name, and no session.
    with django_assert_num_queries(1):
        responses = [client.get("/embed/")]
    responses.append(client.post("/embed/"))
    game = responses[-1].url
    responses += [
        client.get(game),
        client.post(game, {"action": "liar", "turn": "old"}),
        client.get(game.replace("game/", "game/frame/")),
        client.get(f"/embed{match.get_absolute_url()}?step=2"),
        client.get("/embed/nowhere/"),
        client.post(game.replace("game/", "game/leave/")),
    ]
    assert [each.status_code for each in responses] == [200, 302, 200, 200, 200, 200, 404, 302]
    assert all(may_be_framed(each) and not each.cookies for each in responses)
    assert Page(responses[3].content).refusal == "That turn is already over."
    assert Page(responses[5].content).words("#story .what") == "Ana bids 2 threes."
    assert not any("Ana" in each.text for each in responses[:5])
    assert ana.played.count() == 1


@pytest.mark.slow
def test_links_out_of_an_embed_open_in_a_new_tab(client, settings):
    settings.LIARSDICE_PACE = 0
    game = client.post("/embed/?bots=1").url
    pages = [read(client, "/embed/"), read(client, game)]
    while not pages[-1].over:
        page = pages[-1]
        action = next(name for name in ("next", "liar", "bid") if page.can_press(name))
        fields = {"action": action, "turn": page.turn, "quantity": page.dice_in_play, "face": 6}
        pages.append(Page(client.post(game, fields, follow=True).content))
    assert {link.get("target") for page in pages for link in page.select("a")} == {"_blank"}
    replay = read(client, pages[-1].select_one("#watch-replay")["href"])
    assert len(replay.select(".hand")) == 1


def test_no_other_route_may_be_framed(client, match):
    routes = get_resolver().reverse_dict
    patterns = {routes[name][0][0][0] for name in routes if isinstance(name, str)}
    addresses = ["/" + re.sub(r"%\(\w+\)s", "1", each) for each in patterns]
    addresses += ["/admin/", "/admin/login/", "/embed", "/embedded/", match.get_absolute_url()]
    assert len(addresses) > 40
    for address in addresses:
        assert may_be_framed(client.get(address)) == address.startswith("/embed/"), address


@pytest.mark.parametrize(
    "option",
    ["bots=6", "bots=two", "level=%00", "rules=perudo", "calza=2", "starting_dice=1", "spot_on=2"],
)
def test_a_bad_option_is_named(client, option):
    for response in (client.post(f"/embed/?{option}"), client.get(f"/share/?{option}")):
        assert response.status_code == 400
        assert f"“{option.split('=')[0]}” must be one of: " in Page(response.content).words(".card")
    assert not Room.objects.exists()


def test_options_that_clash_are_both_named(client):
    response = client.get("/embed/?calza=on&spot-on=Yes")
    assert response.status_code == 400
    assert "“calza” and “spot_on” cannot both be on." in Page(response.content).words(".card")


def test_house_rules_go_from_the_share_page_to_the_game(client):
    source = read(client, "/share/", preset="Bar", startingDice=3, spot_on="on").iframe["src"]
    assert source == "/embed/?rules=bar&bots=2&level=medium&spot_on=on&starting_dice=3"
    client.post(source)
    assert Room.objects.get().rules == Rules(Preset.BAR, spot_on=True, starting_dice=3)


def test_an_altered_or_expired_token_gets_a_clear_page(client, monkeypatch):
    def heading(address):
        response = client.get(address)
        assert (response.status_code, may_be_framed(response)) == (404, True)
        return Page(response.content).words("h1")

    game = client.post("/embed/").url
    for altered in (game[:-1], game.replace("token=", "token=x"), f"{game}%00é", "/embed/game/"):
        assert heading(altered) == "This game cannot be opened"
    with monkeypatch.context() as later:
        later.setattr(embed_tokens, "TOKEN_LASTS", timedelta(seconds=-1))
        assert heading(game) == "This game has ended"
    client.post(game.replace("game/", "game/leave/"))
    assert heading(game) == "This game has ended"


def test_the_line_to_paste_leads_to_the_chosen_game(client):
    page = read(client, "/share/", rules="beginner", bots=4, palifico="on")
    line = page.select_one("#embed-html").text
    source = Page(line).iframe["src"]
    assert "\n" not in line
    assert (
        source
        == "http://testserver" + page.iframe["src"]
        == page.select_one("#embed-link")["value"]
    )
    start = read(client, source).words("form")
    assert "4 Medium bots Beginner rules: no wild dice. With Palifico." in start


def test_oembed_is_discovered_and_keeps_to_the_sizes_asked(client, match):
    replay = match.get_absolute_url()
    sources = {
        "/": "/embed/?rules=classic&bots=2&level=medium",
        "/embed/?bots=5": "/embed/?rules=classic&bots=5&level=medium",
        f"{replay}?step=3&view=1": f"/embed{replay}?step=3&view=1",
    }
    for address, source in sources.items():
        endpoint = read(client, address).select_one("link[type='application/json+oembed']")["href"]
        answer = client.get(f"{endpoint}&maxwidth=400").json()
        frame = Page(answer["html"]).iframe
        assert (answer["version"], answer["type"], answer["width"]) == ("1.0", "rich", 400)
        assert (frame["src"], frame["width"]) == (f"http://testserver{source}", "400")
    assert client.get(f"{endpoint}&maxheight=300").json()["type"] == "link"


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ({}, 400),
        ({"url": "http://testserver/", "maxwidth": "wide"}, 400),
        ({"url": "http://testserver/", "format": "xml"}, 501),
        ({"url": "http://elsewhere.test/embed/"}, 404),
        ({"url": "http://testserver/admin/"}, 404),
        ({"url": "http://testserver/replays/7/"}, 404),
        ({"url": "http://testserver/embed/?bots=9"}, 404),
        ({"url": "http://[/"}, 404),
    ],
)
def test_oembed_refuses_what_it_cannot_embed(client, query, status):
    response = client.get("/oembed/", query)
    assert (response.status_code, list(response.json())) == (status, ["error"])


def test_rooms_and_replays_have_a_preview_for_chat_apps(client, match):
    def preview(address):
        tags = read(client, address).select("meta[property]")
        return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}

    room = preview(Party.in_lobby([new_user("Zoë"), new_user("Yan")]).address)
    assert room["title"] == "Join Zoë for Liar’s Dice"
    assert room["description"].startswith("Seated: Zoë, Yan. Classic rules")
    assert finders.find(room["image"].removeprefix("http://testserver/static/"))
    assert preview(match.get_absolute_url())["title"] == "Ana, Ben and Cy at Liar’s Dice"


@pytest.mark.parametrize("spoil", [str, lambda address: address[:-5]])
def test_a_new_game_keeps_the_bloggers_options(client, spoil):
    game = client.post("/embed/?rules=beginner&bots=4&level=hard&calza=on").url
    client.post(game.replace("game/", "game/leave/"))
    afresh = Page(client.get(spoil(game)).content).find("a", string="Start a new game")
    assert afresh["href"] == "/embed/?rules=beginner&bots=4&level=hard&calza=on"


def test_only_an_embed_can_be_read_from_a_sandboxed_frame(client):
    def readers(address):
        return client.get(address).headers.get("Access-Control-Allow-Origin")

    assert [readers(each) for each in ("/embed/", "/embed/game/", "/")] == ["*", "*", None]
