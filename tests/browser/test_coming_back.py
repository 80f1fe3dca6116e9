import re

from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import Visitor

from .chromium import wait_for_scripts
from .play import button, sign_up


def at_the_same_table(page, site):
    """The browser's player, over plain HTTP. It gets through lost games much faster."""
    visitor = Visitor(site.url)
    visitor.http.cookies.update({each["name"]: each["value"] for each in page.context.cookies()})
    visitor.room = page.url.removeprefix(site.url)
    return visitor


def test_a_lone_guest_wins_challenges_solves_the_puzzle_signs_up_and_buys(new_page, quick):
    page = new_page(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    page.goto(quick.url)
    page.get_by_role("link", name="Challenges").click()
    page.get_by_role("button", name="Play", exact=True).click()
    for name, xp in (("First bid", 30), ("Wild 1s", 40), ("One in three", 40)):
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        expect(page.locator(".taught")).to_be_visible()
        wait_for_scripts(page)
        button(page, "Bid ").click()
        expect(page.locator("#bids li").first).to_be_attached()
        at_the_same_table(page, quick).play_until_won()
        expect(page.locator(".totals")).to_contain_text(f"+{xp} XP")
        button(page, "Next challenge").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Half price")

    page.goto(quick.url)
    page.get_by_role("link", name="Daily puzzle").click()
    for number in range(1, 6):
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"{number} of 5")
        expect(page.locator("#announcer")).to_contain_text("You have")
        expect(page.locator("#bid")).to_be_enabled()
        page.keyboard.press("Enter") if number % 2 else button(page, "Liar!").click()
        expect(page.locator("#verdict")).to_contain_text("costs you a die")
        button(page, "Next").click()
    button(page, "Share").click()
    expect(button(page, "Copied")).to_be_visible()
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.search(rf"[🟩🟨🟥]{{5}} \d+/500 {quick.url}/daily/$", line)

    sign_up(page, "Loner")
    expect(page.locator(".leaders [aria-current]")).to_contain_text("Loner")
    page.get_by_role("link", name="Shop").click()
    expect(page.locator(".totals")).to_have_text("17 Gems")
    button(page, "Buy Oxblood").click()
    expect(page.locator(".totals")).to_have_text("2 Gems")


def test_a_double_tap_does_not_answer_the_next_position(page, quick):
    page.clock.install()
    page.goto(f"{quick.url}/daily/")
    button(page, "Liar!").click()
    page.wait_for_url("**/1/")
    expect(button(page, "Next")).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    button(page, "Next").click()
    page.wait_for_url("**/2/*")
    expect(button(page, "Bid")).to_be_disabled()
    button(page, "Bid").click(force=True)
    page.clock.run_for(1000)
    button(page, "Liar!").click()
    expect(page.locator("#verdict")).to_contain_text("Liar")
    expect(page.locator("#refusal")).to_be_empty()


def test_two_visitors_who_come_at_different_times_meet(new_page, tmp_path):
    first, second = new_page(), new_page()
    with Site(tmp_path, LIARSDICE_PACE=0) as site:
        first.goto(site.url)
        button(first, "Quick Play").click()
        button(first, "Play bots").click()
        expect(first.locator("#standby")).to_contain_text("Looking for a player")

        second.goto(site.url)
        button(second, "Someone is waiting").click()
        expect(second.locator("#reason")).to_contain_text("We are asking them")
        expect(first).to_have_title("A player is here!")
        button(first, "Join them").click()
        for page in (first, second):
            expect(page.get_by_role("heading", name="2 players here")).to_be_visible()
