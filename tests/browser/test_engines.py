"""A whole game, and the layout checks, in WebKit and Firefox."""

import pytest

from . import engines
from .chromium import SCREENS

SHORT_IPHONE = (375, 553)
# WebKit's window goes no narrower than the last of these.
TIGHT = [(568, 320), (300, 420)]


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as window:
        yield window


def play_a_whole_game(window):
    window.wait(lambda: window.shown("html:is(.lively, .still) #game"))
    window.run("window.neverReloaded = true")

    def turn():
        return window.run("return document.getElementById('turn').value")

    def on_offer():
        return window.shown(":is(#next, #liar, #bid, #rematch):enabled:not([aria-disabled])")

    # The last of these in the page is Liar!, whenever there is a bid to call.
    while (button := window.wait(on_offer)[-1]).get_dom_attribute("id") != "rematch":
        before = turn()
        if button.get_dom_attribute("id") == "bid":
            window.click("#face-6")
            window.click("#more")
            assert "2 sixes" in button.text
        button.click()
        window.wait(lambda before=before: turn() != before)

    assert len(window.shown("#sheet .standings li")) == 2
    assert window.run("return window.neverReloaded")


def test_a_whole_game(window, quick):
    window.resize(*SCREENS["phone"])
    window.open_as(quick.visitor(), "/")
    window.click(".set-up summary")
    window.click("[name=bots][value='1']")
    window.click(".set-up .play")
    play_a_whole_game(window)


def test_a_whole_game_in_a_sandbox(window, quick, post):
    window.resize(*SCREENS["phone"])
    source = f"{quick.url}/embed/?bots=1"
    window.go(post(f'<iframe src="{source}" sandbox="allow-scripts" width="360" height="640">'))
    window.driver.switch_to.frame(0)
    window.click(".embed-start .primary")
    play_a_whole_game(window)


def test_every_kind_of_screen(window, crowded):
    faults = []
    for state, (visitor, address) in crowded.items():
        window.open_as(visitor, address)
        for size in [*SCREENS.values(), SHORT_IPHONE, *TIGHT]:
            window.resize(*size)
            may_scroll = size in TIGHT or state == "home" or (state, size) == ("over", SHORT_IPHONE)
            found = window.layout_faults(may_scroll)
            faults += [f"{state}, {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
