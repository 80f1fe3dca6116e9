import re

from playwright.sync_api import expect

from tests.support.sites import Site

from .play import button, is_over, play_recklessly, press_and_wait, sign_up


def test_two_people_sign_up_play_to_the_end_and_are_paid(new_page, tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0.05, LIARSDICE_TURN_SECONDS=6) as site:
        ana = new_page(reduced_motion="reduce")
        ben = new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        ana.goto(site.url)
        sign_up(ana, "Ana")
        button(ana, "Create room").click()
        expect(button(ana, "Start")).to_be_disabled()

        ben.goto(ana.url)
        ben.get_by_role("link", name="Log in").click()
        sign_up(ben, "Ben")
        button(ben, "Take a seat").click()
        button(ana, "Start").click()

        for page in (ana, ben):
            expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[1-6]$"))
        for page in (ana, ben):
            expect(page.locator("#status")).to_contain_text("Time ran out. We bid", timeout=15_000)

        while not (is_over(ana) and is_over(ben)):
            play_recklessly(ana) or play_recklessly(ben)

        winner, loser = (ana, ben) if ana.locator(".sheet.won").count() else (ben, ana)
        for page, xp, played in [(winner, "50 XP", "Match won"), (loser, "20 XP", "Match played")]:
            expect(page.locator(".totals .xp")).to_have_text(f"+{xp}")
            expect(page.locator("#earnings")).to_contain_text(played)
            # Achievements add to the Gems, and depend on the dice.
            gems = page.locator(".gems [data-total]").get_attribute("data-total") + " Gems"
            profile = page.context.new_page()
            profile.goto(f"{site.url}/accounts/profile/")
            expect(profile.locator(".totals")).to_have_text(f"{xp} {gems}")

        button(ana, "Rematch").click()
        expect(button(ben, "Rematch")).to_contain_text("1 of 2 ready")
        press_and_wait(ben, "Rematch")
        expect(ana.get_by_role("heading", level=1)).to_have_text("Round 1 10 dice in play")

        button(ben, "Leave").click()
        button(ben, "Leave the game").click()
        expect(ana.get_by_role("heading", name="You win!")).to_be_visible()


def test_a_first_bid_takes_two_taps(new_page, paused):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    page.goto(paused.url)
    expect(button(page, "Play now")).to_be_in_viewport(ratio=1)
    button(page, "Play now").tap()
    button(page, "Bid 1 two").tap()
    expect(page.locator("#centre")).to_contain_text("1 two")


def test_a_whole_game_with_javascript_off(new_page, quick):
    page = new_page(java_script_enabled=False)
    page.goto(quick.url)
    page.get_by_text("Change").click()
    page.get_by_role("radio", name="1", exact=True).check()
    button(page, "Play now").click()
    expect(button(page, "More dice")).to_be_hidden()

    page.get_by_role("radio", name="Fives").check()
    page.get_by_label("Quantity").fill("11")
    page.get_by_label("Quantity").press("Enter")
    expect(page.locator("#refusal")).to_contain_text("from 1 to the dice in play")

    page.get_by_role("radio", name="Fives").check()
    page.get_by_label("Quantity").fill("2")
    press_and_wait(page, "Bid")
    expect(page.locator(".bids li").last.locator("[role=img]")).to_have_attribute(
        "aria-label", "2 fives"
    )
    while not is_over(page):
        name = next(
            n
            for n in ("Next round", "Liar!", "Bid")
            if button(page, n).and_(page.locator(":enabled")).count()
        )
        press_and_wait(page, name)
    expect(page.locator(".standings li")).to_have_count(2)


def test_the_set_up_shows_on_the_button_and_at_the_table(page, quick):
    page.goto(quick.url)
    page.get_by_text("Change").click()
    page.get_by_role("radio", name="Mixed").check()
    page.get_by_role("group", name="Bot 2").get_by_label("Hard").check()
    page.get_by_role("radio", name="Beginner").check()
    button(page, "Play now 2 bots, Mixed, Beginner").click()
    expect(page.locator(".level")).to_have_text(["Medium bot", "Hard bot"])
    expect(button(page, "Bid 1 one")).to_be_enabled()

    page.wait_for_load_state()
    button(page, "Menu").click()
    page.get_by_label("Coach").check()
    expect(page.locator("#advice")).not_to_be_empty()
    page.goto(quick.url)
    expect(button(page, "Play now 2 bots, Mixed, Beginner")).to_be_visible()
    expect(page.get_by_label("Coach")).to_be_checked()
