"""Who is given a replay's address, and what a wrong one says."""

import pytest
from django.utils.html import escape

from games.actions import quick_play, seats
from games.models import Room
from games.rules import Bid, Call, Preset, Rules
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db


def test_a_private_replay_is_offered_to_its_players_alone(client):
    party, latecomer = Party.playing(), new_user()
    seats.take_seat(party.code, latecomer)
    code, player = party.match.code, party.users[0]
    assert code not in party.frame_for(player)
    party.leave(party.users[1])

    link = party.seen_by(player).select_one("#watch-replay")
    assert link.text == "Watch replay"
    assert read(client, link["href"]).select_one("meta[name=robots]")["content"] == "noindex"
    assert code in str(read(client_of(player), "/accounts/history/"))
    assert code not in party.frame_for(None) + party.frame_for(latecomer)
    for address in ("/watch/", player.get_absolute_url(), f"{player.get_absolute_url()}games/"):
        assert code not in client.get(address).text


def test_a_public_replay_is_offered_to_everyone(client):
    users = [new_user() for _ in range(6)]
    (party,) = {room.code: Party(room) for room in map(quick_play.enter, users)}.values()
    code = party.match.code
    assert code not in client.get("/watch/").text + party.frame_for(None)
    for user in users[1:]:
        party.leave(user)
    assert code in party.seen_by(None).select_one("#watch-replay")["href"]
    for address in ("/watch/", users[1].get_absolute_url()):
        assert code in client.get(address).text


@pytest.mark.parametrize(
    "page",
    [
        "/replays/{}/",
        "/replays/{}/review/",
        "/replays/{}/record.json",
        "/replays/{}/share/",
        "/embed/replays/{}/",
    ],
)
def test_an_unknown_match_and_one_in_progress_have_no_replay(page):
    party = Party.playing()
    headings = {party.match.code: "This game is still being played", "7": "There is no such replay"}
    for code, heading in headings.items():
        response = client_of(party.mover).get(page.format(code))
        assert (response.status_code, Page(response.content).words("h1")) == (404, heading)


def test_a_step_seat_or_round_out_of_range_says_so(client, match):
    wrong = ["0", "12", "-1", "1.5", "x", "²", "%00", "9" * 4000]
    for query, heading in {"?step=": "step", "?view=3": "seat", "review/?round=": "round"}.items():
        for value in wrong:
            response = client.get(match.get_absolute_url() + query + value)
            page = Page(response.content)
            assert (response.status_code, page.words("h1")) == (404, f"There is no such {heading}")
        assert client.get(page.select_one(".card .button")["href"]).status_code == 200


def test_names_stay_text(client):
    hostile = '"><i hx-get=/>%s{{7}}'[:20]
    states = scripted(["12345", "12345"], Bid(9, 2), Call.LIAR, 0)
    address = stored(states, [new_user(hostile), new_user()], Room.Kind.QUICK).get_absolute_url()
    for page in (f"{address}?step=3", f"{address}review/", f"{address}share/", "/watch/"):
        assert "<i hx-get" not in client.get(page).text
        assert escape("><i hx-get") in client.get(page).text
    assert (
        "<i"
        not in client.get("/oembed/", {"url": f"http://testserver{address}"}).json()["html"][2:]
    )


def test_history_is_filtered_and_keeps_its_filters_from_page_to_page(ana):
    rival, dice = new_user(), ["12345", "12345"]
    lost = stored(scripted(dice, 0, rules=Rules(Preset.BEGINNER)), [ana, rival], Room.Kind.QUICK)
    won = [stored(scripted(dice, 1), [ana, rival]) for _ in range(26)]
    client = client_of(ana)

    def listed(page):
        return [link["href"] for link in page.select(".results .replay")]

    for query in ({"result": "lost"}, {"kind": "quick"}, {"rules": "beginner"}):
        assert listed(read(client, "/accounts/history/", **query)) == [lost.get_absolute_url()]
    older = read(client, "/accounts/history/", result="won").select_one("[rel=next]")["href"]
    assert listed(read(client, f"/accounts/history/{older}")) == [won[0].get_absolute_url()]
    assert "No game fits" in read(client, "/accounts/history/", kind="solo").text
    public = read(client, f"{ana.get_absolute_url()}games/", kind="private")
    assert listed(public) == [lost.get_absolute_url()]
    refused = read(client, "/accounts/history/", kind="\0", result="lost")
    assert refused.words(".errorlist")
    assert listed(refused) == [lost.get_absolute_url()]
