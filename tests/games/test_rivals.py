from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from accounts.models import Block, Sanction
from games import tasks, timing
from games.actions import deletion, invitations
from games.errors import Refused
from games.models import Invitation, Room
from tests.support.accounts import client_of, read
from tests.support.pages import Page
from tests.support.replays import scripted, stored
from tests.support.tables import Party, new_user, played

pytestmark = pytest.mark.django_db


def finished(*by_place, kind=Room.Kind.PRIVATE):
    seats = len(by_place)
    states = scripted(["12345"] * seats, *range(seats - 1, 0, -1), seats=seats)
    return stored(states, by_place, kind)


@pytest.fixture
def pair():
    finished(ana := new_user("Ana"), kenji := new_user("Kenji"))
    return ana, kenji


def play_again(user, other):
    return Page(client_of(user).post("/invitations/", {"player": other.pk}, follow=True).content)


def invited(user):
    return [each.text.strip() for each in read(client_of(user), "/").select(".invited p")]


def rivals_of(user):
    return [each.text.strip() for each in read(client_of(user), "/").select(".rivals a")]


def wait(seconds):
    Invitation.objects.update(sent_at=F("sent_at") - timedelta(seconds=seconds))


def test_the_record_counts_who_finished_ahead_in_every_finished_match(pair):
    ana, kenji = pair
    finished(new_user(), ana, kenji)
    finished(kenji, ana, kind=Room.Kind.QUICK)
    finished(ana, new_user())
    stored(scripted(["12345"] * 3, 1, seats=3), [ana, kenji, new_user()])
    assert read(client_of(ana), kenji.get_absolute_url()).words("#record") == "You 2, Kenji 1"
    assert read(client_of(kenji), ana.get_absolute_url()).words("#record") == "You 1, Ana 2"
    for visitor in (Client(), client_of(new_user()), client_of(kenji)):
        assert not read(visitor, kenji.get_absolute_url()).select("#record")

    party = played([ana, kenji, new_user("Cyd")])
    places = {player.user: player.place for player in party.table.game.players}
    expected = "You 3, Kenji 1" if places[ana] < places[kenji] else "You 2, Kenji 2"
    lines = [each.text for each in party.seen_by(ana).select("#rivalries li")]
    assert (lines[0], len(lines)) == (expected, 2)
    assert not party.seen_by(None).select("#rivalries")


def test_a_name_in_a_record_stays_text(pair):
    ana, kenji = pair
    type(kenji).objects.filter(pk=kenji.pk).update(imposed_name="<b>%(ahead)d")
    assert rivals_of(ana) == ["You 1, <b>%(ahead)d 0"]


def test_history_links_to_players_and_filters_by_one(pair):
    ana, kenji = pair
    public = finished(ana, kenji, kind=Room.Kind.QUICK)
    finished(ana, gone := new_user(), closed := new_user())
    deletion.delete_account(gone)
    type(closed).objects.filter(pk=closed.pk).update(is_active=False)
    client = client_of(ana)
    page = read(client, "/accounts/history/")
    assert [a["href"] for a in page.select(".opponent")] == [kenji.get_absolute_url()] * 2
    assert [each["value"] for each in page.select("[name=against]")] == ["", str(kenji.pk)]
    assert len(read(client, "/accounts/history/", against=kenji.pk).select(".results li")) == 2
    shown = read(Client(), f"/players/{ana.pk}/games/", against=kenji.pk).select(".replay")
    assert [a["href"] for a in shown] == [public.get_absolute_url()]
    for nobody in ("x", "9" * 30, ana.pk):
        assert read(client, "/accounts/history/", against=nobody).select(".errorlist")


def test_play_again_opens_a_room_and_the_invitation_leads_to_it(pair):
    ana, kenji = pair
    assert "Kenji is invited" in play_again(ana, kenji).words("#reason")
    play_again(ana, kenji)
    assert (invited(kenji), invited(ana)) == (["Ana invites you to play again."], [])
    party = Party(Invitation.objects.get().room)
    client_of(kenji).post(read(client_of(kenji), "/news/").select_one(".invited")["action"])
    assert [seat.user for seat in party.table.seats] == [ana, kenji]
    assert (invited(kenji), party.seen_by(ana).words("#reason")) == (
        [],
        "Start when everyone is here.",
    )


def test_two_people_who_both_press_it_meet_in_one_room(pair):
    ana, kenji = pair
    assert invitations.play_again(ana, kenji.pk) == invitations.play_again(kenji, ana.pk)


def test_someone_who_declined_can_change_their_mind_but_a_locked_room_is_passed_over(pair):
    ana, kenji = pair
    room = invitations.play_again(ana, kenji.pk)
    invitations.decline(kenji, room.invitation.pk)
    assert invitations.play_again(kenji, ana.pk) == room

    locked = invitations.play_again(ana, kenji.pk)
    Party(locked).press(ana, "lock on")
    assert invited(kenji) == []
    assert invitations.play_again(kenji, ana.pk) != locked


def test_only_people_from_private_rooms_are_listed_or_can_be_invited(pair):
    ana, _kenji = pair
    finished(ana, stranger := new_user(), kind=Room.Kind.QUICK)
    finished(new_user("Cyd"), ana)
    assert rivals_of(ana) == ["You 0, Cyd 1", "You 1, Kenji 0"]
    for other in (stranger, ana):
        assert "lately played in a private room" in play_again(ana, other).words(".message")
    assert not Invitation.objects.exists()


def test_an_invitation_ends_when_it_expires_is_declined_or_its_sender_leaves(pair):
    ana, kenji = pair
    play_again(ana, kenji)
    wait(timing.INVITATION)
    assert invited(kenji) == []

    Party(invitations.play_again(ana, kenji.pk)).leave(ana)
    assert invited(kenji) == []

    play_again(ana, kenji)
    fields = {"invitation": Invitation.objects.latest("pk").pk}
    client_of(new_user()).post("/invitations/decline/", fields)
    assert invited(kenji) != []
    client_of(kenji).post("/invitations/decline/", fields)
    play_again(ana, kenji)
    assert invited(kenji) == []


def test_invitations_that_nobody_takes_up_are_limited(pair, monkeypatch):
    ana, kenji = pair
    for _ in range(invitations.TO_ONE_PERSON):
        invitations.play_again(ana, kenji.pk)
        wait(timing.INVITATION)
    assert "enough invitations" in play_again(ana, kenji).words(".message")

    finished(ana, cyd := new_user(), dee := new_user())
    monkeypatch.setattr(invitations, "IN_ALL", 4)
    invitations.play_again(ana, cyd.pk)
    with pytest.raises(Refused, match="enough invitations"):
        invitations.play_again(ana, dee.pk)

    wait(24 * 60 * 60)
    invitations.play_again(ana, kenji.pk)
    tasks.clean_up()
    assert Invitation.objects.count() == 1


def test_a_block_holds_and_does_not_show(pair):
    ana, kenji = pair
    play_again(kenji, ana)
    Block.objects.create(user=kenji, blocked=ana)
    assert (rivals_of(ana), rivals_of(kenji)) == (["You 1, Kenji 0"], [])
    assert "Kenji is invited" in play_again(ana, kenji).words("#reason")
    assert invited(kenji) == invited(ana) == []
    assert "lately played" in play_again(kenji, ana).words(".message")


def test_the_muted_cannot_invite_and_the_suspended_cannot_be_invited(pair):
    ana, kenji = pair
    Sanction.objects.create(user=kenji, kind="mute", reason="Testing")
    assert "muted" in play_again(kenji, ana).words(".message")
    Sanction.objects.create(user=kenji, kind="suspension", reason="Testing")
    assert rivals_of(ana) == []
    assert not Invitation.objects.exists()
