import re

from playwright.sync_api import expect

from .chromium import open_as
from .play import button
from .replays_tour import finished_game


def test_a_suggestion_is_shown_on_request_and_is_ready_to_play(page, quick):
    me = quick.visitor()
    me.play_now(coach="on")
    open_as(page, me)
    expect(page.locator("#suggestion")).to_be_hidden()
    for shown in (True, False, True):
        button(page, "Suggest a move").click()
        expect(page.locator("#suggestion")).to_be_visible(visible=shown)
    expect(page.locator("#announcer")).to_contain_text("Try ")
    bid = re.match(r"Try (\d+ \w+)\.", page.locator("#suggestion").text_content())[1]
    page.keyboard.press("Enter")
    expect(page.locator("#event-log")).to_contain_text(f"You bid {bid}.")
    expect(page.locator("#suggestion")).to_be_hidden()


def test_the_game_over_sheet_leads_to_the_review_and_a_move_can_be_tried_again(page, quick):
    me, _replay = finished_game(quick, ["Ana", "Ben"])
    open_as(page, me)
    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_role("link", name="Try again").first.click()
    page.wait_for_url("**/try/*/")
    page.keyboard.press("6")
    expect(button(page, "Bid")).to_contain_text("six")
    button(page, "Bid").click()
    expect(page.locator("#verdict")).to_contain_text("six")
