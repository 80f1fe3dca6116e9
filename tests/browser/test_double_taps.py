"""A second tap must not act twice, or land on whatever has taken the first one's place."""

from playwright.sync_api import expect

from .chromium import catch_up, open_as, settle
from .play import button

# Timed in the page, so that a busy machine cannot stretch the gap.
CLICK_AFTER_SWAP = """(id) => addEventListener("htmx:after:swap", () => setTimeout(() => {
  if (window.clicked || !document.getElementById(id)) return;
  const click = new MouseEvent("click", { bubbles: true, cancelable: true });
  document.getElementById(id).dispatchEvent(click);
  window.clicked = click;
}, 50))"""


def test_taking_a_seat_twice_seats_one_guest(page, quick):
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    submissions = button(page, "Take a seat").evaluate(
        """(button) => {
          const sent = [];
          addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
          button.click();
          button.click();
          return sent;
        }"""
    )
    assert submissions == [True, False]
    expect(page.locator(".chairs .name")).to_have_count(2)


def test_a_tap_just_after_the_game_ends_does_not_go_home(page, quick):
    me, other, leaver = quick.game_of(["Ana", "Ben", "Cy"])
    leaver.leave()
    leaver.take_seat(me.room)
    open_as(page, me)
    settle(page)
    page.wait_for_selector("#announcer p", state="attached")
    page.evaluate(CLICK_AFTER_SWAP, "home")
    other.leave()
    page.wait_for_function("() => window.clicked")
    assert page.evaluate("window.clicked.defaultPrevented")
    settle(page)
    assert page.url == quick.url + me.room
    page.locator("#home").click()
    expect(page).to_have_url(f"{quick.url}/")


def test_a_double_click_is_one_move(page, quick):
    me = quick.visitor()
    me.play_now(bots=5)
    open_as(page, me)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    page.wait_for_selector("#announcer p", state="attached")
    button(page, "Bid").dblclick(delay=20)
    catch_up(page, me)
    settle(page)
    assert sum('"bid"' in frame for frame in sent) == 1


# The tap is given its time, so that a busy machine cannot stretch the gap.
TAP = """(target, timeStamp) => {
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
}"""


def test_a_double_tap_on_remove_neither_confirms_nor_takes_the_next_row(page, quick):
    host, _ = quick.room_of(["Ana", "Ben"])
    for _ in range(3):
        host.press("add-bot easy")
    open_as(page, host)
    settle(page)
    button(page, "Set up").click()
    removes = page.locator("#score li > button")
    removes.nth(1).evaluate(TAP, 1000)
    expect(removes).to_have_count(3)
    removes.nth(1).evaluate(TAP, 1150)
    removes.first.evaluate(TAP, 2000)
    button(page, "Remove for good").evaluate(TAP, 2150)
    button(page, "Keep them").click()
    # This press follows the others, so once it shows they have all been dealt with.
    page.get_by_role("switch", name="Lock").click()
    expect(page.get_by_role("switch", name="Lock")).to_be_checked()
    assert removes.count() == 3
