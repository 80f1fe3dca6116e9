"""Shortcuts on other keyboards, and after a key that was refused."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import play_to_the_end, whose_turn

from .chromium import open_as, settle, wait_for_scripts
from .play import button


def press(page, key, code, shift=False):
    event = {"key": key, "code": code, "shiftKey": shift, "bubbles": True, "cancelable": True}
    page.evaluate(
        "(init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init))", event
    )


def test_other_layouts_have_the_same_shortcuts(page, quick):
    people = quick.game_of(["Ana", "Ben"])
    whose_turn(people).press("bid", quantity=2, face=3)
    open_as(page, whose_turn(people))
    wait_for_scripts(page)
    for key, code, shift, bid in [
        ("-", "Digit6", False, "2 sixes"),  # AZERTY
        ("=", "Equal", False, "3 sixes"),
        (")", "Minus", False, "2 sixes"),
        ("5", "Digit5", True, "2 fives"),
        ("+", "Digit1", True, "3 fives"),  # Swiss
        ("-", "Slash", False, "2 fives"),  # German
        ("\u06f4", "Digit4", False, "2 fours"),  # Persian
    ]:
        press(page, key, code, shift)
        expect(page.locator("#bid-label")).to_have_text(f"Bid {bid}")

    press(page, "n", "KeyL")  # Dvorak
    expect(button(page, "Liar!")).not_to_be_focused()
    press(page, "д", "KeyL")  # Russian
    expect(button(page, "Liar!")).to_be_focused()
    press(page, "ы", "KeyS")
    expect(page.locator("#announcer p").last).to_contain_text("Round 1. 10 dice in play.")


@pytest.mark.parametrize(("key", "why"), [("1", "cannot open"), ("7", "from 1 to 6")])
def test_enter_after_a_refused_key_bids_nothing(page, quick, key, why):
    me = whose_turn(quick.game_of(["Ana", "Ben"]))
    open_as(page, me)
    wait_for_scripts(page)
    settle(page)
    page.keyboard.press(key)
    expect(page.locator("#refusal")).to_contain_text(why)
    me.press("emote hmm")
    expect(page.locator(".emote").first).to_be_attached()
    for each in ("Enter", "5", "Enter"):
        page.keyboard.press(each)
    expect(page.locator("#centre")).to_contain_text("1 five")


def test_a_latecomer_types_a_name_through_shortcuts_and_updates(page, quick):
    people = quick.game_of(["Ana", "Ben"])
    open_as(page, quick.visitor(), people[0].room)
    wait_for_scripts(page)
    page.get_by_label("Your name").press_sequentially("Cecil")
    whose_turn(people).raise_gently()
    people[0].press("lock off")
    expect(page.locator("#centre")).to_contain_text("1 two")
    page.keyboard.type("s")
    play_to_the_end(people)
    expect(page.locator("#sheet")).to_be_attached()
    page.keyboard.type(" 2\n")
    expect(page.locator("#score")).to_contain_text("Cecils 2")
