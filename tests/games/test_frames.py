"""A socket is sent only what has changed, and must still end up with what a fresh page shows."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from games.actions import seats, settlement
from games.queries.visibility import scene_of, viewer_of
from games.rendering.table.frames import Frames
from games.rules import Bid, Call
from games.scenes import Viewer
from tests.support.frames import assemble, comparable
from tests.support.matches import choices_for, matches, random_move, rolled
from tests.support.pages import Page
from tests.support.scenes import html_for, scene_at
from tests.support.tables import Party, new_user
from tests.support.watching import watching


def frames_for(states, seat=0):
    screen = None
    for state in states:
        viewer = Viewer(seat, state.perspective(seat))
        frame, screen = Frames(scene_at(state.position)).for_viewer(viewer, screen)
        yield json.loads(frame)


@pytest.mark.parametrize(("seat", "every"), [(0, 1), (None, 3)])
@settings(max_examples=4)
@given(matches)
def test_frames_add_up_to_the_whole_table_under_any_rules(seat, every, states):
    html, sent = "", states[1::every]
    for state, frame in zip(sent, frames_for(sent, seat), strict=True):
        html = assemble(html, frame)
        whole = html_for(scene_at(state.position), Viewer(seat, state.perspective(seat)))
        assert comparable(html) == comparable(whole)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("seed", range(2))
def test_sockets_keep_the_whole_table_through_reconnects_and_rematches(seed, settings):
    def check():
        live.catch_up()
        table = party.table
        for watcher in live.watchers:
            whole = html_for(scene_of(table), viewer_of(table, watcher.user_id))
            assert comparable(watcher.html) == comparable(whole)

    def disturb():
        watcher, host = random.choice(live.watchers), party.host
        match random.randrange(5):
            case 0 | 1:
                live.join(watcher.user)
                live.part(watcher)
            case 2:
                party.press(host, f"watching {random.choice(['on', 'off'])}")
            case 3:
                party.press(host, "pause on")
                check()
                party.press(host, "pause off")
            case 4:
                seats.take_seat(party.code, latecomer)

    settings.LIARSDICE_PACE, random = seed * 100, Random(seed)
    users, latecomer = [new_user(), new_user()], new_user()
    party = Party.in_lobby(users, choices=choices_for(seed))
    with watching(party, *users, latecomer, None) as live:
        party.press(users[0], "start")
        for _ in range(2):
            check()
            while not (position := live.game.position).over:
                if random.random() < 0.2:
                    disturb()
                elif position.round > 6:
                    party.leave(party.users[position.still_in[0]])
                elif position.rolled:
                    live.move(random_move(position, random))
                else:
                    party.wait()
                check()
            settlement.settle_all()
            check()
            for user in users:
                seats.take_seat(party.code, user)
            for seat in party.table.seats:
                if not party.table.live_game:
                    party.press(seat.user, "rematch")
                    check()
    assert party.table.room.matches.count() == 3
    frames = [frame for watcher in live.watchers for frame in watcher.frames]
    assert sum("regions" in frame for frame in frames) > len(frames) / 2


def test_a_bid_sends_only_what_it_changed():
    before = rolled("23456", "23456", "23456", "23456").play(0, Bid(1, 2))
    whole, bid, again = frames_for([before, *[before.play(1, Bid(1, 3))] * 2])
    assert ("html" in whole, again["regions"]) == (True, {})
    assert set(bid["regions"]) == {
        *("seat-1-turn", "seat-2-turn", "centre", "earlier"),
        *("status", "picker", "actions", "bids", "latest-events"),
    }


@pytest.mark.parametrize("name", ["<i>Ben</i>", '"><i>', "{{ hand }}", "%(bid)s", "Zoë"])
def test_a_name_stays_text_in_every_region(name):
    state = rolled("23456", "23456")
    for nth, move in enumerate([Bid(1, 2), Bid(1, 3), Bid(1, 4), Bid(1, 5), Call.LIAR]):
        state = state.play(nth % 2, move)
        viewer = Viewer(0, state.perspective(0))
        plain, odd = (
            Page(html_for(scene_at(state.position, ["Ana", each]), viewer))
            for each in ("Ben", name)
        )
        assert [tag.name for tag in odd.select("*")] == [tag.name for tag in plain.select("*")]
        assert odd.select_one("#seat-1 .name").text == name
