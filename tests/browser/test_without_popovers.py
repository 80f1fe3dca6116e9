"""The panels in WebKit with popovers switched off, as Safari 16 has it."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support.visitor import whose_turn

from . import engines
from .chromium import SCREENS, open_as, wait_for_scripts


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old-webkit")
    with engines.webkit(folder, "--features=-PopoverAttribute") as window:
        assert not window.run("return 'popover' in document.body")
        window.resize(*SCREENS["phone"])
        yield window


def expect_panels(window, *names):
    window.wait(
        lambda: tuple(each.get_dom_attribute("id") for each in window.shown(".panel")) == names
    )


def tap_outside(window):
    taps = ActionChains(window.driver, duration=0)
    taps.w3c_actions.pointer_action.move_to_location(2, 400).click()
    taps.perform()


@pytest.mark.parametrize("state", ["my-turn", "replay"])
def test_a_panel_stays_shut_opens_and_closes(window, crowded, state):
    window.open_as(*crowded[state])
    expect_panels(window)
    for close in (
        lambda: window.click("#menu .close"),
        ActionChains(window.driver).send_keys(Keys.ESCAPE).perform,
        lambda: tap_outside(window),
    ):
        window.click("#open-menu")
        expect_panels(window, "menu")
        assert window.layout_faults() == []
        close()
        expect_panels(window)


def test_a_panel_stays_open_through_a_move_and_a_script_can_close_it(window, quick):
    people = quick.game_of(["Ana", "Ben"])
    window.open_as(people[0])
    window.click("#open-room")
    whose_turn(people).raise_gently()
    window.wait(lambda: window.shown(".standing-bid"))
    expect_panels(window, "room-panel")
    window.click("#pause")
    expect_panels(window)


def test_a_panel_that_the_page_opens_with_can_be_closed(window, quick):
    host, _ = quick.room_of(["Ana", "Ben"])
    window.open_as(host)
    window.click(".actions [popovertarget=look]")
    window.run("document.querySelector('#look [name=guest_name]').value = 'W'.repeat(99)")
    window.run("document.querySelector('#look form').submit()")
    window.wait(lambda: window.shown("html:is(.lively, .still) #look .errorlist"))
    window.click("#look .close")
    expect_panels(window)


def test_a_browser_with_popovers_does_not_fetch_the_polyfill(page, crowded):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_as(page, *crowded["my-turn"])
    wait_for_scripts(page)
    assert [url.rpartition("/")[2] for url in fetched if "popover" in url] == ["load.js"]
