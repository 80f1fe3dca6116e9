"""The reveal and its motion."""

import pytest
from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from .chromium import open_as
from .play import button


def call_in_the_browser(page, site):
    people = site.game_of(["Ana", "Ben"])
    whose_turn(people).press("bid", quantity=3, face=4)
    open_as(page, whose_turn(people))
    button(page, "Liar!").click()
    expect(page.locator("#tally")).to_be_attached()


def shown_at(page, ms):
    """Which stages show, with every animation wound to this time."""
    return page.evaluate(
        """(ms) => {
          for (const each of document.getAnimations()) { each.pause(); each.currentTime = ms; }
          const shows = (selector) => document.querySelector(selector)
            .checkVisibility({opacityProperty: true, visibilityProperty: true});
          return [".at-top .hand", ".sockets", ".verdict", ".numeral .after-loss"].filter(shows);
        }""",
        ms,
    )


def test_the_reveal_comes_in_stages(page, paused):
    call_in_the_browser(page, paused)
    page.evaluate("document.getAnimations().forEach((each) => each.pause())")
    assert [len(shown_at(page, ms)) for ms in (300, 1100, 3000, 3600, 4100)] == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("how", ["tap", "space", "reload"])
def test_it_can_be_cut_short(page, paused, how):
    call_in_the_browser(page, paused)
    {
        "tap": page.locator("#centre").click,
        "space": lambda: page.keyboard.press("Space"),
        "reload": page.reload,
    }[how]()
    assert len(shown_at(page, 0)) == 4


def test_with_reduced_motion_it_all_shows_together(new_page, paused):
    page = new_page(reduced_motion="reduce")
    call_in_the_browser(page, paused)
    assert len(shown_at(page, 150)) == 4


def test_the_menu_can_reduce_motion_too_and_remembers_it(page, paused):
    open_as(page, paused.room_of(["Ana"])[0])
    button(page, "Menu").click()
    page.get_by_label("Reduce motion").check()
    call_in_the_browser(page, paused)
    assert len(shown_at(page, 150)) == 4


def test_the_last_reveal_is_held_before_the_sheet_and_gives_nothing_away(page, tmp_path):
    with Site(tmp_path) as site:
        me = site.visitor()
        me.play_now(bots=1, fast="on")
        open_as(page, me)
        while not (table := me.look()).over:
            if table.my_turn or table.can_press("next"):
                me.play_recklessly()
        expect(button(page, "See result")).to_be_visible()
        assert "Game over" not in page.title()
        expect(page.locator("#sheet")).to_be_hidden()
        expect(page.locator(".verdict")).to_be_visible()
        expect(button(page, "Rematch")).to_be_enabled(timeout=10_000)
        expect(page).to_have_title("Game over · Liar’s Dice")


def test_losing_a_last_die_is_not_given_away_and_skip_shows_the_result(page, tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0.2) as site:
        me = site.visitor()
        me.play_now(bots=5, fast="on")
        open_as(page, me)
        # Reveals are held before their end, however slow this machine is.
        page.evaluate("""() => {
          const later = setTimeout;
          setTimeout = (then, ...rest) => then.name === "endStaging" || later(then, ...rest);
        }""")
        while not (table := me.look()).can_press("skip"):
            if table.can_press("next"):
                me.press("next")
            elif table.my_turn and table.select_one("#face-6:not([disabled])"):
                me.press("bid", quantity=table.dice_in_play, face=6)
            elif table.my_turn:
                me.press("liar")
        expect(page.locator("#skip")).to_be_attached()
        expect(page.locator("#dock .button:visible")).to_have_text(["See result"])

        button(page, "See result").click()
        expect(page.locator(".verdict")).to_be_visible()
        button(page, "Skip to result").click()
        expect(page.locator("#sheet")).to_be_attached(timeout=30_000)
        assert page.locator(".staging, .holding").count() == 0
        expect(page.locator("#sheet")).to_contain_text("You came")
