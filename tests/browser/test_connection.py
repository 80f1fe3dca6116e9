import pytest
from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from .chromium import open_as
from .play import button


def test_a_frozen_host_keeps_the_room_their_seat_and_dice(page, quick):
    (host,) = quick.room_of(["Ana"])
    open_as(page, host)
    devtools = page.context.new_cdp_session(page)

    def while_frozen(action):
        devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        action()
        devtools.send("Page.setWebLifecycleState", {"state": "active"})

    friend = quick.visitor()
    while_frozen(lambda: friend.take_seat(host.room))
    button(page, "Start").click()
    hand = page.locator(".mine .hand").get_attribute("aria-label")

    if host.look().my_turn:
        host.raise_gently()
    while_frozen(lambda: friend.press("bid", quantity=4, face=5))
    expect(button(page, "Liar! on 4 fives")).to_be_enabled()
    expect(page.locator(".mine .hand")).to_have_attribute("aria-label", hand)


def test_the_page_says_when_the_server_is_gone_and_catches_up_by_itself(page, tmp_path):
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=300) as site:
        people = site.game_of(["Ana", "Ben"])
        opener = whose_turn(people)
        open_as(page, people[people[0] is opener])
        site.stop()
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")
        site.start()
        opener.press("bid", quantity=2, face=3)
        expect(button(page, "Liar! on 2 threes")).to_be_enabled(timeout=15_000)
        expect(page.locator("#refusal")).to_be_empty(timeout=15_000)


def test_without_sockets_the_game_is_played_by_polling(page, quick):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    people = quick.game_of(["Ana", "Ben"])
    opener = whose_turn(people)
    open_as(page, people[people[0] is opener])
    opener.press("bid", quantity=2, face=3)
    button(page, "Liar! on 2 threes").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 2 9 dice in play")


def test_polling_is_mentioned_and_counts_as_being_there(page, quick):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    host, _ = quick.game_of(["Ana", "Ben"])
    open_as(page, quick.visitor(), host.room)
    expect(page.locator("#refusal")).to_contain_text("No live connection")
    expect(page.locator("#watchers")).to_have_text("1")


def test_a_press_with_no_network_keeps_the_page(page, quick):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    open_as(page, whose_turn(quick.game_of(["Ana", "Ben"])))
    page.context.set_offline(True)
    button(page, "Bid").click()
    expect(page.locator("#refusal")).to_contain_text("did not reach")
    page.context.set_offline(False)
    button(page, "Bid").click()
    expect(page.locator("#centre")).to_contain_text("1 two")


@pytest.mark.parametrize("secure", [True, False])
def test_copy_link(page, quick, secure):
    (host,) = quick.room_of(["Ana"])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    if not secure:
        page.add_init_script("delete window.Clipboard?.prototype.writeText")
    open_as(page, host)
    button(page, "Copy link").click()
    expect(button(page, "Link copied")).to_be_focused()
    assert page.evaluate("navigator.clipboard.readText()") == quick.url + host.room


def test_a_move_that_the_socket_loses_is_sent_again(page, quick):
    page.route_web_socket(
        "**/ws/**", lambda socket: (socket.connect_to_server(), socket.on_message(lambda _: None))
    )
    me = whose_turn(quick.game_of(["Ana", "Ben"]))
    open_as(page, me)
    button(page, "Bid").click()
    # A frame that is no answer to it.
    me.press("emote hmm")
    expect(page.locator("#centre")).to_contain_text("1 two", timeout=15_000)


def test_a_page_whose_room_has_gone_says_so_and_stops_asking(page, quick):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    me = quick.visitor()
    me.play_now()
    open_as(page, me)
    page.context.clear_cookies()
    expect(page.get_by_role("heading", name="There is no such room")).to_be_visible()


@pytest.mark.parametrize("sockets", [True, False])
def test_a_page_goes_back_with_a_backup_that_is_restored(page, tmp_path, sockets):
    if not sockets:
        page.route_web_socket("**/ws/**", lambda socket: socket.close())
    with Site(tmp_path, LIARSDICE_TURN_SECONDS=300) as site:
        people = site.game_of(["Ana", "Ben"])
        me = whose_turn(people)
        other = people[people[0] is me]
        site.manage("backup", tmp_path / "backup")
        open_as(page, me)
        for quantity in range(1, 9):
            (me if quantity % 2 else other).press("bid", quantity=quantity, face=3)
        expect(button(page, "Liar! on 8 threes")).to_be_enabled()
        site.stop()
        site.manage("restore", tmp_path / "backup", "--replace")
        site.start()
        expect(page.locator("#centre")).to_contain_text("No bid yet", timeout=15_000)
        button(page, "Bid").click()
        expect(page.locator("#announcer")).to_contain_text("You bid 1 two.")


def test_a_page_from_before_an_upgrade_reloads(page, quick):
    page.add_init_script("""
        if (performance.getEntriesByType("navigation")[0].type !== "reload") {
          WebSocket = class extends WebSocket { constructor(url) { super(url.split("?")[0]); } };
        }""")
    me = whose_turn(quick.game_of(["Ana", "Ben"]))
    with page.expect_websocket(lambda socket: "?format=" in socket.url):
        open_as(page, me)


def test_a_page_that_was_sent_regions_matches_one_that_was_just_loaded(page, quick):
    people = quick.game_of(["Ana", "Ben", "Cy"])
    open_as(page, people[0])
    for _ in range(2):
        for _ in range(4):
            whose_turn(people).raise_gently()
        whose_turn(people).play_recklessly()
    whose_turn(people).raise_gently()
    expect(page.locator("#turn")).to_have_value(people[0].look().turn)
    parts = page.locator("#bar, #centre, #earlier, #picker, #actions, #history, #event-log, .mine")
    live = parts.all_text_contents()
    page.reload()
    expect(parts).to_have_text(live)
