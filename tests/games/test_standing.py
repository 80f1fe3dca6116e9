"""Ratings, leaderboards and profiles."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts import ledger
from accounts.models import User, WeeklyXP
from games.actions import quick_play, settlement
from games.models import Career
from games.progression import ratings
from games.views import profiles
from tests.support.accounts import client_of, profile, read
from tests.support.tables import Party, new_user, played

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("_all_twos")]


def quick_game(users):
    party = [Party(quick_play.enter(user)) for user in users][-1]
    party.wait()
    return party


def finish(party):
    party.play_to_the_end()
    settlement.settle_all()
    return [player.user for player in sorted(party.table.game.players, key=lambda p: p.place)]


def rating(user):
    return Career.objects.get(user=user).rating


def rows(page):
    return [" ".join(row.text.split()) for row in page.select(".leaders li")]


@pytest.mark.slow
def test_quick_play_is_rated_by_place_and_its_rematch_is_not(client):
    party = quick_game([new_user() for _ in range(3)])
    by_place = finish(party)
    first, second, third = after = [rating(user) for user in by_place]
    assert first > second > third
    assert party.seen_by(by_place[0]).words("#rating") == f"Rating +{first - ratings.START}"
    assert rows(read(client, "/leaderboard/", by="rating"))[0] == f"1 {by_place[0].name} {first}"
    for user in by_place:
        party.press(user, "rematch")
    finish(party)
    played(by_place)
    assert [rating(user) for user in by_place] == after


def test_leaving_early_costs_rating_and_gives_none():
    party = quick_game([stayer := new_user(), leaver := new_user()])
    party.leave(leaver)
    settlement.settle_all()
    assert rating(leaver) < ratings.START
    assert rating(stayer) is None


def test_a_board_shows_ties_and_my_own_place_however_low():
    users = [new_user(f"Player {number}") for number in range(30)]
    for number, user in enumerate(users):
        ledger.credit(user.pk, "match:1", "played", xp=100 - number // 2, gems=0)
    page = read(client_of(users[-1]), "/leaderboard/", by="all-time")
    assert rows(page)[:3] == ["1 Player 0 100 XP", "1 Player 1 100 XP", "3 Player 2 99 XP"]
    assert rows(page)[25:] == ["29 Player 29 86 XP"]
    assert page.words("#my-place") == "Your place: 29"


def test_the_weeks_board_forgets_last_week(client):
    ana, ben = new_user("Ana"), new_user("Ben")
    ledger.credit(ana.pk, "match:1", "played", xp=90, gems=0)
    WeeklyXP.objects.update(week=F("week") - timedelta(days=7))
    ledger.credit(ben.pk, "match:2", "played", xp=10, gems=0)
    assert rows(read(client, "/leaderboard/", by="nonsense")) == ["1 Ben 10 XP"]
    assert rows(read(client, "/leaderboard/", by="all-time")) == ["1 Ana 90 XP", "2 Ben 10 XP"]


def test_the_public_view_has_no_email_and_no_private_room(client):
    me = User.objects.create_user("Ana", "ana@example.com")
    private = played([me, new_user("Confidant")])
    finish(quick_game([me, new_user("Stranger")]))
    public = read(client, me.get_absolute_url())
    assert "Stranger" in public.words(".results")
    for secret in ("ana@example.com", "Confidant", private.code):
        assert secret not in str(public)
    assert "Confidant" in profile(client_of(me)).words(".results")
    assert client.get(f"/players/{10**30}/").status_code == 404


def test_the_bluffing_profile_and_the_chart():
    party = played([new_user(), new_user()])
    winner, loser = (profile(client_of(user)) for user in finish(party))
    assert "Bids that were bluffs 5 of 5 100%" in loser.words("#bluffing")
    assert "Bluffs that passed 0 of 5 0%" in loser.words("#bluffing")
    assert "Calls that were right 5 of 5 100%" in winner.words("#bluffing")
    assert "from 0 to 50" in winner.words(".chart")


def test_history_pages_reach_every_match_once(monkeypatch):
    monkeypatch.setattr(profiles, "ON_A_PAGE", 2)
    me, names, query = new_user(), [], ""
    for name in "ABCDE":
        party = Party.in_lobby([me, rival := new_user(name)])
        party.press(me, "start")
        party.leave(rival)
    while query is not None:
        page = read(client_of(me), f"/accounts/history/{query}")
        names += [name.text for name in page.select(".results bdi")]
        query = (page.select_one("[rel=next]") or {}).get("href")
    assert names == list("EDCBA")


@pytest.mark.slow
def test_the_pages_run_a_fixed_number_of_queries():
    me = new_user()
    client = client_of(me)
    pages = ["/accounts/profile/", "/accounts/history/", "/accounts/ledger/", me.get_absolute_url()]
    pages += [f"/leaderboard/?by={board}" for board in ("week", "all-time", "rating")]

    def queries(address):
        with CaptureQueriesContext(connection) as made:
            read(client, address)
        return len(made)

    finish(quick_game([me, new_user()]))
    few = list(map(queries, pages))
    for _ in range(3):
        finish(quick_game([me, new_user(), new_user()]))
    assert list(map(queries, pages)) == few
