"""Small windows, high zoom and large fonts: the page may scroll, but nothing is lost."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import play_to_the_end, whose_turn

from .chromium import SCREENS, open_as, resize, settle
from .layout import LAYOUT_FAULTS

# Each is a width, a height and the browser's font size.
STRAINED = [
    (320, 568, 16),
    (568, 320, 16),
    (195, 422, 16),
    (422, 195, 16),
    (1100, 340, 16),
    (1200, 620, 16),
    (1366, 650, 24),
    (390, 844, 24),
    (1280, 800, 32),
]


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_every_kind_of_screen(page, crowded):
    settings = page.context.new_cdp_session(page)
    faults = []
    for state, (visitor, address) in crowded.items():
        open_as(page, visitor, address)
        settle(page)
        for width, height, font in STRAINED:
            settings.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("html")).to_have_css("font-size", f"{font}px")
            found = page.evaluate(LAYOUT_FAULTS, True)
            faults += [f"{state}, {width}x{height} at {font} px: {fault}" for fault in found]
            if state == "my-turn":
                expect(page.locator(".mine .hand .die:visible")).to_have_count(5)
    assert not faults, "\n".join(faults)


def test_the_coach_does_not_hide_the_hint_on_a_small_phone(page, quick):
    me = quick.visitor()
    me.play_now(coach="on")
    # Hints stop after a few rounds, so a game in which the bot calls at once is started again.
    while not me.look().can_press("liar") and not me.raise_gently().can_press("liar"):
        me = quick.visitor()
        me.play_now(coach="on")
    resize(page, "small-phone")
    open_as(page, me)
    for line in (".coach", ".lesson"):
        expect(page.locator(f"#status {line}:visible")).to_have_count(1)
    settle(page)
    assert page.evaluate(LAYOUT_FAULTS, False) == []


def test_a_guest_is_told_to_sign_up_on_every_screen(page, quick):
    people = quick.game_of(["Ana", "Ben"])
    play_to_the_end(people)
    open_as(page, people[0])
    for screen in SCREENS:
        resize(page, screen)
        expect(page.locator("#sheet").get_by_role("link", name="Sign up")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(568, 320), (180, 320)])
def test_a_short_window_shows_a_new_turn_and_a_message(page, quick, size):
    people = quick.game_of(["Ana", "Ben"])
    other = whose_turn(people)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_as(page, next(each for each in people if each is not other))
    settle(page)
    expect(page.locator("#status")).not_to_be_in_viewport()
    other.raise_gently()
    for part in (".lead.yours", ".mine .hand"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)

    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("c")
    expect(page.locator(".toast")).to_be_in_viewport()
