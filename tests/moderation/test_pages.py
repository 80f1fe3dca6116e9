"""The front page, the farming page and the lists."""

from datetime import timedelta

import pytest
from django.contrib import admin
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from challenges.models import Win
from daily.models import Puzzle
from games.actions import invitations, presence, rooms
from games.models import Match
from games.queries.home import SetUp
from tests.support.accounts import become_a_guest, client_of, read
from tests.support.moderation import act, buttons, list_of, page_of, report
from tests.support.tables import Party, new_user


def forfeited(leaver, winner):
    party = Party.in_lobby([leaver, winner])
    party.press(leaver, "start")
    party.leave(leaver)
    return party


def test_the_front_page(desk, client):
    def figures():
        return [each.text for each in read(desk, "/admin/").select(".figures b")]

    assert figures() == ["0", "0", "0", "0 s", "0 s"]
    party = Party.playing()
    presence.note_visit(party.table.room, party.mover.pk)
    rooms.create_solo(party.mover, SetUp())
    rooms.create_solo(new_user(), SetUp())
    report(client, {"room": party.code}, player=party.mover.pk)
    party.make_due(late=600)
    forfeited(new_user(), new_user())
    Match.objects.exclude(finished_at=None).update(finished_at=timezone.now() - timedelta(hours=1))
    *counts, clock, payouts = figures()
    assert counts == ["1", "1", "2"]
    assert (int(clock[:-2]) // 60, int(payouts[:-2]) // 60) == (10, 60)
    assert "running late" in read(desk, "/admin/").text


def test_likely_farming(desk):
    farmer, stooge, passer_by = new_user("Farmer"), new_user("Stooge"), new_user("Passing")
    for _ in range(4):
        oldest = forfeited(stooge, farmer).match
    forfeited(passer_by, farmer)
    Match.objects.filter(pk=oldest.pk).update(finished_at=timezone.now() - timedelta(days=8))
    page = read(desk, "/admin/moderation/farming/")
    cells = [
        [cell.text.strip() for cell in page.select(f"#{table} td")]
        for table in ("pairs", "leavers")
    ]
    assert cells == [["Farmer", "Stooge", "3", "3 – 0", "3"], ["Stooge", "3", "3"]]  # noqa: RUF001
    games = read(desk, page.select("#pairs a")[2]["href"])
    assert len(games.select("#result_list tbody tr")) == 4


def test_a_removal_is_not_counted_as_a_forfeit(desk):
    users = [new_user(), new_user()]
    for user in users * 3:
        Party.in_lobby(users).press(users[0], "start")
        act(desk, "remove_from_match", user)
    page = read(desk, "/admin/moderation/farming/")
    assert [page.words(f"#{table} td") for table in ("pairs", "leavers")] == ["None.", "None."]


def test_a_profile_is_linked_to_only_if_it_opens(desk, moderator, admin_client):
    def links():
        pages = [page_of(moderator), "/accounts/profile/", "/leaderboard/?by=all-time"]
        address = moderator.get_absolute_url()
        return [bool(read(desk, page).select(f'a[href="{address}"]')) for page in pages]

    assert links() == [False] * 3
    assert Client().get(moderator.get_absolute_url()).status_code == 404
    act(admin_client, "grant", moderator, xp=5, gems=0)
    assert links() == [True] * 3
    assert Client().get(moderator.get_absolute_url()).status_code == 200

    closed = User.objects.create_user("Closed", is_active=False)
    assert not read(desk, page_of(closed)).find("a", string="Profile")


def test_a_page_offers_only_the_actions_that_can_be_done(desk, moderator, admin_client, client):
    party = Party.playing()
    user, room = party.mover, party.table.room
    assert "Remove from their game" in buttons(desk, user)
    assert buttons(desk, room) == ["Close the room"]
    act(desk, "close", room)
    assert "Remove from their game" not in buttons(desk, user)
    assert buttons(desk, room) == []

    act(admin_client, "mute", moderator)
    mute = moderator.sanctions.get()
    assert (buttons(desk, mute), buttons(admin_client, mute)) == ([], ["Lift"])
    assert "Issue a password reset link" in buttons(admin_client, user)
    assert "Issue a password reset link" not in buttons(admin_client, become_a_guest(client))


def add_some_of_everything(desk):
    party = Party.playing()
    party.play_round()
    leaver, winner = party.users
    report(client_of(winner), {"room": party.code}, player=leaver.pk)
    for _ in range(3):
        forfeited(leaver, winner)
    act(desk, "warn", leaver)
    act(desk, "grant", winner, xp=5, gems=1)
    invitations.play_again(winner, leaver.pk)
    Win.objects.create(user=winner, challenge="first-bid", stars=1)
    puzzle, _created = Puzzle.objects.get_or_create(day="2027-01-01", positions=[])
    puzzle.attempts.create(user=winner)
    return party


@pytest.mark.slow
def test_every_list_takes_a_fixed_number_of_queries(desk, admin_client):
    def queries():
        for model in admin.site._registry:
            for query in ("", "?q=user"):
                with CaptureQueriesContext(connection) as captured:
                    assert admin_client.get(list_of(model) + query).status_code == 200
                yield model, query, len(captured)

    add_some_of_everything(desk)
    # The first visit also fills Django's cache of content types.
    list(queries())
    few = list(queries())
    for _ in range(2):
        add_some_of_everything(desk)
    assert list(queries()) == few
    assert max(count for *_page, count in few) <= 11


@pytest.mark.slow
def test_each_list_can_be_searched_and_filtered(desk):
    party, _other = add_some_of_everything(desk), add_some_of_everything(desk)
    bidder = party.users[party.position.reveals[0].bidder]
    expected = {
        f"accounts/user/?q={bidder.name}&kind=account": 1,
        "accounts/user/?kind=suspended": 0,
        f"games/room/?q={party.code}&kind__exact=private": 1,
        "games/match/?state=live": 2,
        f"games/match/?q={party.code}&state=over": 0,
        f"games/round/?q={party.match.code}": 2,
        f"games/move/?q={bidder.name}&kind__exact=bid": 1,
        f"accounts/ledgerentry/?q={party.users[1].name}&reason=granted": 1,
        "accounts/sanction/?state=in-force&kind__exact=warning": 2,
    }
    found = {
        each: len(read(desk, f"/admin/{each}").select("#result_list tbody tr")) for each in expected
    }
    assert found == expected
    for model in admin.site._registry:
        assert desk.get(list_of(model), {"q": "x' %"}).status_code in (200, 403)
