"""Public tournaments: scheduling, announcing, and starting by themselves."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from icalendar import Calendar

from moderation.models import AuditEntry
from tests.support.accounts import read
from tests.support.moderation import act
from tests.support.pages import Page
from tests.support.tournaments import Event
from tournaments.models import Tournament

pytestmark = pytest.mark.django_db

ADMIN = "/admin/tournaments/scheduledtournament/"
BERLIN = ZoneInfo("Europe/Berlin")
# Berlin's clocks go forward in the week after this.
START = datetime(2099, 3, 25, 20, 0, tzinfo=BERLIN)


def schedule(admin_client, page="add/", **fields):
    admin_client.cookies["liarsdice_zone"] = "Europe/Berlin"
    usual = {"name": "Dice, night; <b>", "starts_at_0": "2099-03-25", "starts_at_1": "20:00"}
    usual |= {"rounds": 1, "preset": "classic", "starting_dice": 2}
    return Page(admin_client.post(ADMIN + page, usual | fields).content).words(".errorlist")


def test_it_is_announced_with_a_time_that_the_browser_can_move(admin_client, client):
    assert schedule(admin_client) == ""
    tournament = Tournament.objects.get()
    for address in ("/", "/tournaments/"):
        notice = read(client, address).select_one(".announced")
        assert notice.bdi.text == "Dice, night; <b>"
        assert datetime.fromisoformat(notice.select_one("time[data-format]")["datetime"]) == START
        page, file = (link["href"] for link in notice.select("a"))
    assert page == tournament.get_absolute_url()

    (entry,) = Calendar.from_ical(client.get(file).content).events
    assert (entry["summary"], entry.start) == ("Dice, night; <b>", START.astimezone(UTC))
    assert entry["url"] == f"http://testserver{page}"
    assert AuditEntry.objects.get().action == "schedule tournament"


def test_a_private_one_is_listed_only_for_its_own_people(client):
    event = Event(1, name="Ours")
    assert "Ours" not in read(client, "/tournaments/").text + read(client, "/").text
    assert client.get(f"{event.address}calendar.ics").status_code == 404


def test_it_starts_by_itself_with_whoever_is_there(admin_client):
    schedule(admin_client)
    event = Event(3, Tournament.objects.get())
    assert "Only the organiser" in event.press(event.users[0], "deal 1")
    event.sweep()
    assert event.tournament.round == 0
    event.close_page(event.users[0])
    event.wait()
    assert event.seated == [user.pk for user in event.users[1:]]
    event.play_round()
    assert (event.tournament.stage, Tournament.objects.count()) == ("finished", 1)


@pytest.mark.parametrize("fate", ["played", "nobody came", "stopped"])
def test_a_weekly_one_is_followed_by_one_more_at_the_same_local_hour(admin_client, fate):
    schedule(admin_client, weekly="on", rounds=2)
    event = Event(2 if fate == "played" else 1, Tournament.objects.get())
    if fate == "stopped":
        act(admin_client, "stop_tournament", event.tournament)
    event.wait_in_vain()
    event.play_to_the_end()
    following = Tournament.objects.exclude(code=event.code).get()
    assert following.starts_at == following.due_at == datetime(2099, 4, 1, 20, tzinfo=BERLIN)
    assert (following.weekly, following.rounds, following.rules) == (
        True,
        2,
        event.tournament.rules,
    )


def test_renaming_a_weekly_one_renames_the_next_too(admin_client):
    schedule(admin_client, weekly="on")
    (event := Event(2, Tournament.objects.get())).wait()
    act(admin_client, "rename_tournament", event.tournament, name="Better")
    assert [each.name for each in Tournament.objects.all()] == ["Better"] * 2


def test_weeks_that_the_site_missed_are_skipped(admin_client):
    schedule(admin_client, weekly="on")
    Tournament.objects.update(starts_at=timezone.now() - timedelta(days=17))
    Event(0, Tournament.objects.get()).wait_in_vain()
    assert (Tournament.objects.get(stage="open").starts_at - timezone.now()).days in (3, 4)


def test_it_can_be_changed_until_it_starts(admin_client):
    schedule(admin_client, weekly="on")
    event = Event(2, Tournament.objects.get())
    page = f"{event.tournament.pk}/change/"
    assert schedule(admin_client, page, starts_at_1="21:00") == ""
    assert (event.tournament.due_at, event.tournament.weekly) == (START + timedelta(hours=1), False)
    event.wait()
    schedule(admin_client, page, rounds=5)
    assert (event.tournament.rounds, Tournament.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"starts_at_0": "2020-01-01"}, "already passed"),
        ({"starts_at_0": "", "starts_at_1": "", "weekly": "on"}, "required"),
        ({"calza": "on", "spot_on": "on"}, "Calza"),
        ({"rounds": 0}, "greater than or equal to 1"),
    ],
)
def test_a_schedule_that_cannot_be_kept_is_refused(admin_client, fields, message):
    assert message in schedule(admin_client, **fields)
    assert not Tournament.objects.exists()
