"""A page never shows what is not so, and never goes quiet."""

import re

from playwright.sync_api import expect

from tests.support.network import Network
from tests.support.visitor import play_to_the_end, whose_turn

from .chromium import open_as, settle, wait_for_scripts
from .play import button


def open_behind(page, network, visitor):
    """Open a visitor's room through the relay, and wait for the socket's first frame."""
    open_as(page, visitor, "/guide/")
    with page.expect_websocket() as opened:
        page.goto(network.url + visitor.room)
    opened.value.wait_for_event("framereceived")
    settle(page)


def test_a_tab_catches_up_with_a_seat_taken_in_another(page, quick):
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    wait_for_scripts(page)
    second = page.context.new_page()
    second.goto(quick.url + host.room)
    button(second, "Take a seat").click()
    expect(button(second, "Your look")).to_be_visible()
    host.press("start")
    if host.look().my_turn:
        host.raise_gently()

    with page.expect_navigation():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_scripts(page)
    button(page, "Bid").click()
    expect(page.locator("#announcer")).to_contain_text("You bid")


def test_a_silent_network_is_reported_within_five_seconds(page, quick):
    page.clock.install()
    with Network(quick.url) as network:
        open_behind(page, network, whose_turn(quick.game_of(["Ana", "Ben"])))
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        network.go_down()
        page.clock.run_for(5000)
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")


def test_a_move_gets_through_when_every_open_connection_has_died(page, quick):
    with Network(quick.url) as network:
        me = whose_turn(quick.game_of(["Ana", "Ben"]))
        open_behind(page, network, me)
        # No request is answered, so only a new socket can carry the move.
        page.evaluate("() => { fetch = () => new Promise(() => {}); }")
        network.change()
        button(page, "Bid").click()
        expect(page.locator("#centre")).to_contain_text("1 two")
        expect(page.locator("#refusal")).to_be_empty()
        assert not me.look().my_turn


def test_the_coach_switch_follows_the_room(page, quick):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    me = quick.visitor()
    me.play_now()
    open_as(page, me)
    button(page, "Menu").click()
    coach = page.get_by_label("Coach")
    me.press("solo-options", coach="on")
    expect(coach).to_be_checked()

    page.context.set_offline(True)
    coach.click()
    expect(page.locator("#menu .toast")).to_contain_text("did not reach")
    expect(coach).to_be_checked()


def test_a_switch_follows_another_tab(page, quick):
    me = quick.visitor()
    me.play_now()
    open_as(page, me)
    wait_for_scripts(page)
    second = page.context.new_page()
    second.goto(page.url)
    wait_for_scripts(second)
    button(second, "Mute").click()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")


def test_a_refusal_shows_in_front_of_an_open_panel(page, quick):
    (host,) = quick.room_of(["Ana"])
    open_as(page, host)
    wait_for_scripts(page)
    button(page, "Set up").click()
    # This is what a press sends when it crosses with the person's leaving.
    page.locator("#add-easy").evaluate("(button) => { button.value = 'unseat 0'; button.click(); }")
    page.locator("#room-panel").get_by_text("They no longer have a seat.").click(trial=True)
    page.keyboard.press("Escape")
    expect(page.locator("#refusal")).to_have_text("They no longer have a seat.")


def test_a_replay_that_goes_offline_says_so_and_goes_on_afterwards(page, quick):
    people = quick.game_of(["Ana", "Ben"])
    play_to_the_end(people)
    open_as(page, people[0], people[0].look().select_one("#watch-replay")["href"])
    wait_for_scripts(page)
    page.context.set_offline(True)
    page.get_by_role("link", name="Next move").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_role("slider")).to_have_value("1")

    page.context.set_offline(False)
    page.get_by_role("link", name="Next move").click()
    expect(page.locator("#game")).to_have_attribute("data-step", "2")
    expect(page.locator("#trouble")).to_be_hidden()


def test_the_share_page_offline_keeps_its_options_true_to_its_html(page, quick):
    page.goto(f"{quick.url}/share/")
    page.get_by_role("radio", name="Beginner").check()
    expect(page.get_by_label("Or use a plain link")).to_have_value(re.compile("rules=beginner"))
    page.context.set_offline(True)
    page.get_by_role("radio", name="Classic").click()
    expect(page.get_by_role("alert")).to_contain_text("did not reach")
    expect(page.get_by_role("radio", name="Beginner")).to_be_checked()


def test_a_move_that_fails_both_ways_says_so(page, quick):
    def relay(socket):
        def on_message(message):
            if '"bid"' not in message:
                server.send(message)
            elif len(sockets) > 1:
                socket.send('{"error": "Something went wrong"}')

        sockets.append(server := socket.connect_to_server())
        socket.on_message(on_message)

    sockets = []
    page.route_web_socket("**/ws/**", relay)
    page.route("**/frame/**", lambda route: route.request.method == "POST" or route.continue_())
    open_as(page, whose_turn(quick.game_of(["Ana", "Ben"])))
    wait_for_scripts(page)
    button(page, "Bid").click()
    expect(page.locator("#refusal")).to_have_text("Something went wrong", timeout=15_000)
