from playwright.sync_api import expect

from .chromium import open_as
from .play import button
from .test_screens import check_tour


def test_from_a_report_to_a_suspension_that_ends_the_game(new_page, quick):
    reporter, offender = quick.game_of(["Ana", "Rude Rob"])
    ana, rob, desk = new_page(), new_page(), new_page()
    open_as(ana, reporter)
    open_as(rob, offender)
    robs_other_tab = rob.context.new_page()
    robs_other_tab.goto(quick.url + quick.room_of(["Cy"])[0].room)

    button(ana, "Menu").click()
    with ana.context.expect_page() as opened:
        ana.get_by_role("link", name="Report or block").click()
    form = opened.value
    form.get_by_label("Harassment").check()
    form.get_by_label("What happened").fill("Emotes <b>all game</b>")
    check_tour(form, ["report"], may_scroll=True)
    button(form, "Send report").click()
    expect(form.get_by_role("status")).to_contain_text("gone to the moderators")
    ana.keyboard.press("Escape")

    def decide(action, reason):
        button(desk, action).click()
        desk.get_by_label("Reason").fill(reason)
        button(desk, "Confirm").click()
        expect(desk.locator(".messagelist")).to_have_text("Done: 1 of 1.")

    open_as(desk, quick.moderator(), "/admin/")
    desk.get_by_role("link", name="Open reports").click()
    desk.get_by_role("link", name="Rude Rob: Harassment").click()
    expect(desk.get_by_text("Emotes <b>all game</b>")).to_be_visible()
    case = desk.url
    decide("Warn", "Please stop")
    expect(rob.locator("#notices")).to_contain_text("Please stop")
    check_tour(rob, ["notice"], may_scroll=True)
    button(rob, "I have read this").click()
    expect(rob.locator(".mine .hand")).to_be_visible()

    desk.goto(case)
    decide("Suspend", "You did not stop")
    for tab in (rob, robs_other_tab):
        expect(tab.get_by_role("heading", level=1)).to_contain_text("You are suspended until")
        expect(tab.get_by_text("You did not stop")).to_be_visible()
    expect(ana.get_by_role("heading", name="You win!")).to_be_visible()
    expect(ana.locator(".standings")).to_contain_text("Removed")
    check_tour(rob, ["suspended"], may_scroll=True)
    desk.goto(case)
    expect(desk.frame_locator("iframe").get_by_role("slider")).to_be_visible()
