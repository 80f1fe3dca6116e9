"""What a phone adds: a screen that stays on, notifications and vibration."""

from playwright.sync_api import expect

from tests.support.visitor import whose_turn

from .chromium import open_as, wait_for_scripts
from .play import button

# A headless browser has no screen to keep on, no tray for notifications, and is never hidden.
A_PHONE = """
  window.awake = 0;
  window.tray = [];
  const request = async () => (awake++, { release: () => awake-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  Object.defineProperty(Notification, "permission", { get: () => "granted" });
  Notification.requestPermission = async () => "granted";
  Object.assign(window.ServiceWorkerRegistration?.prototype ?? {}, {
    showNotification: (title) => (tray = [title]),
    getNotifications: async () => [{ close: () => (tray = []) }],
  });
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""
PLAIN_HTTP = """
  Object.defineProperty(window, "isSecureContext", { value: false });
  delete Navigator.prototype.wakeLock;
  delete Navigator.prototype.serviceWorker;
"""


def test_the_screen_stays_on_only_while_a_game_is_in_sight(page, quick):
    page.add_init_script(A_PHONE)
    me, other = quick.game_of(["Ana", "Ben"])
    open_as(page, me)
    page.wait_for_function("() => awake === 1")
    page.evaluate("hide(true)")
    page.wait_for_function("() => awake === 0")
    page.evaluate("hide(false)")
    page.wait_for_function("() => awake === 1")
    other.leave()
    page.wait_for_function("() => awake === 0")


def test_a_hidden_page_calls_its_player_back(page, quick):
    page.add_init_script(A_PHONE)
    people = host, me = quick.room_of(["Ana", "Ben"])
    open_as(page, me)
    button(page, "Menu").click()
    page.get_by_label("Notify me").check()
    page.evaluate("hide(true)")
    host.press("start")
    opens = whose_turn(people) is me
    first = "Your turn" if opens else "Your game has started"
    page.wait_for_function("(title) => tray[0] === title", arg=first)
    if opens:
        me.raise_gently()
        page.wait_for_function("() => !tray.length")
    host.raise_gently()
    page.wait_for_function("() => tray[0] === 'Your turn'")
    page.evaluate("hide(false)")
    page.wait_for_function("() => !tray.length")


def test_the_menu_offers_only_what_works(new_page, quick):
    me, _ = quick.game_of(["Ana", "Ben"])
    offered = []
    for touch, script in ((True, A_PHONE), (False, PLAIN_HTTP)):
        page = new_page(has_touch=touch)
        page.add_init_script(script)
        open_as(page, me)
        wait_for_scripts(page)
        button(page, "Menu").click()
        offered.append([page.get_by_label(each).is_visible() for each in ("Notify me", "Vibrate")])
    assert offered == [[True, True], [False, False]]


def test_hints_can_be_turned_off_and_on(page, quick):
    me = quick.visitor()
    me.play_now()
    open_as(page, me)
    wait_for_scripts(page)
    hint = page.get_by_text("Bid on everyone’s dice together")
    button(page, "Menu").click()
    page.get_by_label("Hints").uncheck()
    expect(hint).to_be_hidden()

    me.leave()
    me.play_now()
    open_as(page, me)
    wait_for_scripts(page)
    button(page, "Menu").click()
    page.get_by_label("Hints").check()
    expect(hint).to_be_visible()
