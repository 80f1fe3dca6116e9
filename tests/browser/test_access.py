"""Keyboard and screen reader."""

from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from .chromium import catch_up, open_as, settle
from .play import announcements, button, is_over, turn_of


def tab_to(page, control):
    for _ in range(20):
        if control.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab never got there")


def type_and_wait(page, *keys):
    settle(page)
    turn = turn_of(page)
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#turn")).not_to_have_value(turn)


def test_a_whole_game_by_keyboard(page, quick):
    page.goto(quick.url)
    tab_to(page, button(page, "Play now"))
    page.keyboard.press("Enter")
    page.wait_for_url("**/rooms/**")
    type_and_wait(page, "5", "+", "+", "-", "Enter")
    expect(page.locator(".bids li").last.locator("[role=img]")).to_have_attribute(
        "aria-label", "2 fives"
    )

    while not is_over(page):
        if button(page, "Skip to result").count():
            tab_to(page, button(page, "Skip to result"))
            type_and_wait(page, "Enter")
        elif button(page, "Next round").count():
            expect(button(page, "Next round")).to_be_focused()
            type_and_wait(page, "Enter")
        elif page.locator("#liar:enabled").count():
            type_and_wait(page, "l", "Enter")
        else:
            expect(page.locator(".faces :checked")).to_be_focused()
            type_and_wait(page, "6", *"+" * 15, "Enter")
    expect(button(page, "Rematch")).to_be_focused()
    type_and_wait(page, "Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1 15 dice in play")


def test_l_then_enter_never_makes_a_bid(page, paused):
    me = paused.visitor()
    me.play_now()
    turn = me.look().turn
    open_as(page, me)
    page.keyboard.press("l")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("cannot make that call")
    assert me.look().turn == turn
    # Had a bid been sent already, this one would be out of turn.
    type_and_wait(page, "6", "+", "+", "Enter")
    expect(page.locator("#centre")).to_contain_text("3 sixes")


def test_with_shortcuts_off_tab_and_the_arrows_still_make_a_bid(page, paused):
    me = paused.visitor()
    me.play_now()
    open_as(page, me)
    tab_to(page, button(page, "Menu"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Single-key shortcuts"))
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    page.keyboard.press("6")
    tab_to(page, page.get_by_role("radio", name="Twos, at least 1"))
    page.keyboard.press("ArrowRight")
    tab_to(page, button(page, "More dice"))
    page.keyboard.press("Space")
    tab_to(page, button(page, "Bid 2 threes"))
    settle(page)
    page.keyboard.press("Enter")
    expect(page.locator("#centre")).to_contain_text("2 threes")


def test_each_bid_turn_and_reveal_is_announced_once(page, paused):
    people = paused.game_of(["Ana", "Ben"])
    opener = whose_turn(people)
    name, me = ("Ana", people[1]) if opener is people[0] else ("Ben", people[0])
    sockets = []
    page.route_web_socket(
        "**/ws/**", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    page.clock.install()
    open_as(page, me)
    lines = page.locator("#announcer p")
    expect(lines).to_have_count(1)
    assert f"Round 1. 10 dice in play. You have {me.look().hand}. {name}’s turn." in announcements(
        page
    )

    opener.press("bid", quantity=10, face=6)
    expect(lines.nth(1)).to_contain_text(f"{name} bids 10 sixes. Your turn. You hold")
    expect(page).to_have_title("Your turn · Liar’s Dice")
    expect(page.locator(".faces :checked")).to_be_focused()

    # The page's clock is held, so that a slow machine does not make this a long drop.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    with page.expect_websocket():
        sockets[0].close()
        page.clock.run_for(500)
    paused.visitor().take_seat(me.room)
    with paused.visitor().socket(me.room):
        expect(page.locator("#watchers")).to_have_text("1")
    page.clock.resume()
    # By then, a drop that had not mended would be announced.
    page.clock.run_for(2000)
    assert (len(sockets), lines.count()) == (2, 2)

    me.press("liar")
    catch_up(page, me)
    expect(lines.nth(2)).to_contain_text(f"You call Liar on {name}’s 10 sixes. There w")
    expect(lines).to_have_count(3)
    expect(page).to_have_title("Round 1 · Liar’s Dice")

    page.keyboard.press("s")
    expect(lines.nth(3)).to_have_text(announcements(page)[2])


def test_the_countdown_warns_once_and_is_not_read_every_second(page, tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0, LIARSDICE_TURN_SECONDS=15) as site:
        open_as(page, whose_turn(site.game_of(["Ana", "Ben"])))
        expect(page.get_by_role("timer")).to_have_text("8", timeout=15_000)
        expect(page.locator("#clock")).to_contain_text("Auto-move:", use_inner_text=True)
        expect(page.get_by_role("alert")).to_have_text("10 seconds left.")
        assert len(announcements(page)) == 1
