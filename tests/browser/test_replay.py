import re

from playwright.sync_api import expect

from .chromium import open_as, wait_for_scripts
from .play import button
from .replays_tour import finished_game


def test_buttons_keys_the_scrubber_and_the_transcript_all_move_it(page, quick):
    def arrives_at(step):
        expect(page.locator("#game")).to_have_attribute("data-step", str(step))
        expect(page).to_have_url(re.compile(rf"\?step={step}&view=\d$"))
        expect(page.get_by_role("slider")).to_have_value(str(step))
        expect(page.locator("#transcript [aria-current]")).to_have_attribute("data-to", str(step))

    me, _replay = finished_game(quick, ["Ana", "Ben"])
    open_as(page, me)
    page.get_by_role("link", name="Watch replay").click()
    page.wait_for_url("**/replays/**")
    wait_for_scripts(page)
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("link", name="Next move").click()
    arrives_at(2)
    expect(page.get_by_role("link", name="Next move")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("2 threes")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    arrives_at(4)
    page.keyboard.press("Shift+ArrowRight")
    arrives_at(7)
    page.get_by_role("slider").fill("3")
    arrives_at(3)
    page.locator("#transcript").get_by_text("9 fours").first.click()
    arrives_at(5)
    page.keyboard.press("End")
    expect(page.locator("#story")).to_contain_text(re.compile("wins?"))

    page.clock.install()
    button(page, "2×").click()
    button(page, "Play").click()
    arrives_at(1)
    page.clock.run_for(1000)
    arrives_at(2)
    button(page, "Pause").click()
    paused_at = page.locator("#game").get_attribute("data-step")
    page.clock.run_for(10_000)
    button(page, "View").click()
    assert page.evaluate("neverReloaded")
    page.get_by_role("link", name="All cups up").click()
    expect(page).to_have_url(re.compile(rf"\?step={paused_at}&view=all$"))


def test_a_drag_asks_for_one_step_at_a_time_and_ends_on_the_last(page, quick):
    me, replay = finished_game(quick, ["Ana", "Ben"])
    open_as(page, me, replay)
    wait_for_scripts(page)
    held = []
    page.route("**/*&frame", lambda route: held.append(route), times=1)
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"step=(\d+)", request.url)))
    for step in range(2, 9):
        page.get_by_role("slider").fill(str(step))
    held[0].continue_()
    expect(page.locator("#game")).to_have_attribute("data-step", "8")
    assert asked == ["2", "8"]
