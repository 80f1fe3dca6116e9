"""What a phone adds: installing, a screen that stays on, notifications and vibration."""

import json
import re

from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from .chromium import open_as, wait_for_scripts
from .layout import LAYOUT_FAULTS, violations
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


def test_the_manifest_has_what_installing_needs(page, quick):
    page.goto(quick.url)
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = json.loads(read["data"])
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    measure = """async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
    }"""
    sizes = [page.evaluate(measure, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert set(sizes) == {"192x192", "512x512"}


def test_a_table_that_cannot_be_reached_gives_the_offline_page_and_then_comes_back(page, tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0) as site:
        me = site.visitor()
        me.play_now()
        open_as(page, me)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        other = page.context.new_page()
        other.goto(site.url)
        site.stop()
        page.context.set_offline(True)
        button(other, "Play now").click()
        expect(other.get_by_role("heading")).to_have_text("You are offline")
        page.context.set_offline(False)
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("You are offline")
        assert page.evaluate(LAYOUT_FAULTS, False) + violations(page) == []
        site.start()
        page.get_by_role("link", name="Try again").click()
        expect(page.locator("#bid")).to_be_visible()


def test_an_embed_installs_nothing(quick):
    visitor = quick.visitor()
    assert "manifest" in visitor.http.get("/").text
    assert not re.search("manifest|service-worker", visitor.http.get("/embed/").text)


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
