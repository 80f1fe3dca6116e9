import pytest
from django.utils.html import escape

from accounts.models import Sanction
from games.actions import deletion
from moderation.models import AuditEntry, Report
from tests.support.accounts import become_a_guest, client_of, read
from tests.support.moderation import act, buttons, new_moderator, page_of, report
from tests.support.pages import Page
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db

QUEUE = "/admin/moderation/report/"


def test_a_report_keeps_the_match_round_and_name_as_they_were_when_it_was_begun(desk):
    party = Party.playing(3)
    party.play_round()
    me, offender, other = party.users
    client = client_of(me)
    link = read(client, party.address).find("a", string="Report or block")["href"]
    form = read(client, link)
    assert {int(each["value"]) for each in form.select("[name=player]")} == {offender.pk, other.pk}

    party.play_round()
    party.leave(offender)
    act(desk, "rename", offender)
    fields = {"occasion": form.select_one("[name=occasion]")["value"], "player": offender.pk}
    refused = Page(client.post(link, fields | {"details": "Kept"}).content)
    assert (refused.words(".errorlist"), refused.words("textarea")) == ("Choose a reason.", "Kept")
    client.post(link, fields | {"reason": "stalling"})
    deletion.delete_account(offender)
    made = Report.objects.get()
    assert (made.reporter, made.name, made.match, made.round) == (
        me,
        offender.username,
        party.match,
        2,
    )
    assert "no longer has an account" in act(desk, "warn", made)


def test_a_report_is_shown_beside_its_replay_and_earlier_sanctions(desk, client):
    party = Party.playing()
    party.play_round()
    offender = party.users[0]
    report(client, {"room": party.code}, player=offender.pk)
    act(desk, "warn", offender, reason="The first time")
    case = f"{QUEUE}{Report.objects.get().pk}/change/"
    assert not read(desk, case).iframe
    party.leave(offender)

    page = read(desk, case)
    assert "The first time" in page.words("#earlier")
    assert read(desk, page.iframe["src"]).words("h1").startswith("Round 2")
    assert read(desk, QUEUE).words("td.field-earlier_sanctions") == "1"
    assert Report.objects.get().reporter.is_guest


@pytest.mark.slow
def test_acting_on_several_reports_of_one_player_brings_one_sanction(desk, client):
    party = Party.playing()
    offender, rival = party.users
    party.leave(offender)
    report(client, {"match": party.match.code, "round": 1}, player=offender.pk)
    report(client, {"player": offender.pk}, player=offender.pk)
    report(client, {"player": rival.pk}, player=rival.pk)
    *same, other = Report.objects.order_by("pk")
    assert [each.round for each in same] == [1, None]
    assert act(desk, "mute", *same) == "Done: 2 of 2."
    assert act(desk, "dismiss", other) == "Done: 1 of 1."
    assert Sanction.objects.get().user == offender
    assert not read(desk, QUEUE).select("#result_list")
    assert len(read(desk, QUEUE, status="all").select("#result_list tbody tr")) == 3


def test_an_old_report_does_not_end_a_new_game_and_is_not_stored_twice(desk, client):
    party = Party.playing()
    offender = party.users[0]
    for _ in range(2):
        report(client, {"room": party.code}, player=offender.pk)
    party.leave(offender)
    again = Party.in_lobby([offender, new_user()])
    again.press(offender, "start")
    assert "not in that game" in act(desk, "remove_from_match", Report.objects.get())
    assert again.table.live_game


def test_a_moderator_is_not_shown_reports_of_themselves(desk, moderator, client):
    report(client, {"room": Party.in_lobby([moderator]).code}, player=moderator.pk)
    assert not read(desk, QUEUE).select("#result_list")
    assert read(client_of(new_moderator()), QUEUE).select("#result_list")


def test_a_report_of_a_moderator_changes_nothing_that_they_see(desk, moderator, admin_client):
    def seen_by(client):
        audit = "/admin/moderation/auditentry/"
        pages = ["/admin/", f"{QUEUE}?status=all", audit, f"{audit}?q=Mo", page_of(moderator)]
        return [read(client, page).words("#content") for page in pages]

    colleague = client_of(new_moderator())
    act(desk, "warn", new_user())
    mine, theirs = seen_by(desk), seen_by(colleague)
    report(client_of(new_user()), {"room": Party.in_lobby([moderator]).code}, player=moderator.pk)
    assert seen_by(desk) == mine
    assert read(colleague, "/admin/").words("#open-reports b") == "1"
    assert buttons(colleague, Report.objects.get()) == ["Dismiss"]

    act(colleague, "dismiss", Report.objects.get())
    assert seen_by(desk) == mine
    assert seen_by(colleague) != theirs
    entry = page_of(AuditEntry.objects.latest("pk"))
    assert [each.get(entry).status_code for each in (desk, colleague, admin_client)] == [
        302,
        200,
        200,
    ]


def test_a_report_of_a_guest_is_hidden_once_they_log_in_as_a_moderator(client, moderator, desk):
    guest = become_a_guest(client)
    report(client_of(new_user()), {"player": guest.pk}, player=guest.pk)
    act(client_of(new_moderator()), "dismiss", Report.objects.get())
    client.force_login(moderator)
    client.get("/")
    assert Report.objects.get().player == moderator
    assert not read(desk, "/admin/moderation/auditentry/").select("#result_list")


@pytest.mark.parametrize("query", ["reports__isnull=False", "reports=1", "reports_made=1"])
def test_users_cannot_be_filtered_by_reports(desk, query):
    assert desk.get(f"/admin/accounts/user/?{query}").status_code == 400


@pytest.mark.slow
def test_a_report_needs_someone_who_was_there(client):
    me, stranger = become_a_guest(client), new_user()
    party = Party.in_lobby([new_user()])
    for query in ("", "?room=NOPE", "?match=%00", "?player=0", f"?player={'9' * 30}"):
        assert (
            Page(client.get(f"/report/{query}").content).words("h1")
            == "That player cannot be found"
        )
    assert "nobody to report" in client.get(f"/report/?player={me.pk}").text
    assert "errorlist" in report(client, {"room": party.code}, player=stranger.pk).text
    assert report(client, {"room": party.code}, occasion="altered").status_code == 404
    assert not Report.objects.exists()
    statuses = [
        report(client, {"player": stranger.pk}, player=stranger.pk).status_code for _ in range(11)
    ]
    assert statuses == [200] * 10 + [429]


@pytest.mark.slow
def test_hostile_text_stays_text(desk, client):
    hostile = '"><i hx-get=/>%s{7}'
    party = Party.in_lobby([offender := new_user(hostile), new_user()])
    party.press(offender, "start")
    pages = [client.get(f"/report/?room={party.code}")]
    report(client, {"room": party.code}, player=offender.pk, details=hostile, block="on")
    made = Report.objects.get()
    pages += [client.get("/accounts/blocked/"), desk.get(QUEUE)]
    pages.append(desk.post(QUEUE, {"action": "warn", "_selected_action": made.pk}))
    act(desk, "warn", made, reason=hostile)
    act(desk, "grant", offender, xp=1, gems=1)
    pages += [client_of(offender).get(address) for address in ("/", party.address)]
    party.bid(1, 2)
    party.bid(2, 2)
    act(desk, "suspend", offender, reason=hostile)
    pages.append(client_of(offender).get("/"))
    lists = "accounts/user accounts/sanction accounts/ledgerentry games/match games/move"
    lists += " moderation/auditentry"
    pages += [desk.get(f"/admin/{each}/") for each in lists.split()]
    rows = [
        f"accounts/user/{offender.pk}",
        f"games/match/{party.match.pk}",
        f"moderation/report/{made.pk}",
    ]
    pages += [desk.get(f"/admin/{each}/change/") for each in rows]
    for page in pages:
        assert "<i hx-get" not in page.text
        assert escape(hostile) in page.text, page.request["PATH_INFO"]
