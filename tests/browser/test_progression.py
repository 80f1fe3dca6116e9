from playwright.sync_api import expect

from .chromium import catch_up, open_as
from .play import button, play_recklessly, sign_up


def test_a_guest_plays_signs_up_buys_dice_and_another_player_sees_them(new_page, quick):
    mine, theirs = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    friend = quick.visitor()
    mine.goto(quick.url + friend.create_room())
    button(mine, "Take a seat").click()
    expect(button(mine, "Your look")).to_be_visible()
    friend.press("start")
    while not (seen := friend.look()).over:
        catch_up(mine, friend)
        friend.play_recklessly() if seen.my_turn else play_recklessly(mine)
    expect(mine.locator("#earnings")).to_contain_text("At the table")
    gems = int(mine.locator(".gems [data-total]").get_attribute("data-total"))

    mine.goto(f"{quick.url}/shop/")
    expect(button(mine, "Buy Sea glass")).to_be_disabled()
    sign_up(mine, "Shopper")
    button(mine, "Buy Sea glass").click()
    expect(mine.locator(".totals")).to_have_text(f"{gems - 5} Gems")

    mine.goto(quick.url + friend.room)
    button(mine, "Rematch").click()
    open_as(theirs, friend)
    button(theirs, "Rematch").click()
    expect(theirs.get_by_role("heading", level=1)).to_contain_text("Round 1")
    expect(theirs.locator(".seat.dice-sea-glass .name")).to_have_text("Shopper")
    spare = theirs.locator(".seat:not(.mine) .spare")
    expect(spare).to_be_visible()
    expect(spare).to_have_css("--die-face", "#7fdcc8")
