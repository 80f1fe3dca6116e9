import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from .chromium import open_as, settle, wait_for_scripts
from .play import announcements, button, is_over, play_recklessly


def scan(page, folder):
    page.wait_for_function("() => document.querySelector('.qr').complete")
    page.screenshot(path=folder / "screen.png")
    (code,) = zxingcpp.read_barcodes(Image.open(folder / "screen.png"))
    return code.text


def test_an_evening(new_page, quick, tmp_path):
    host, ben, cy, dee, latecomer = (new_page(reduced_motion="reduce") for _ in range(5))
    television = new_page(viewport={"width": 1920, "height": 1080}, reduced_motion="reduce")
    host.goto(quick.url)
    button(host, "Create room").click()
    wait_for_scripts(host)
    button(host, "Set up").click()
    host.get_by_role("switch", name="Palifico").click()
    expect(host.get_by_role("switch", name="Palifico")).to_be_checked()
    button(host, "Close").click()
    address, code = host.url, host.locator(".code").inner_text().split()[-2:]

    ben.goto(scan(host, tmp_path))
    cy.goto(address)
    dee.goto(quick.url)
    dee.get_by_label("Join by code").fill("-".join(code).lower())
    button(dee, "Join").click()
    for page in (ben, cy, dee):
        expect(page.locator(".terms-line")).to_contain_text("With Palifico")
        button(page, "Take a seat").click()
    expect(host.locator(".chairs .name")).to_have_count(4)
    television.goto(address)
    button(host, "Start").click()

    expect(television.locator(".seat")).to_have_count(4)
    expect(television.locator(".seat .hand")).to_have_count(0)
    expect(ben.get_by_role("img", name="1 watching")).to_be_visible()

    hand = ben.locator(".mine .hand").get_attribute("aria-label")
    ben.reload()
    expect(ben.locator(".mine .hand")).to_have_attribute("aria-label", hand)

    latecomer.goto(address)
    button(latecomer, "Take a seat").click()
    expect(latecomer.locator("#actions")).to_contain_text("in the next game")

    for leaver, dice in [(dee, "15 dice"), (host, "10 dice")]:
        button(leaver, "Leave").click()
        button(leaver, "Leave the game").click()
        expect(television.get_by_role("heading", level=1)).to_contain_text(dice)

    button(ben, "Room").click()
    button(ben, "Pause").click()
    expect(cy.locator(".lead")).to_have_text("Paused")
    button(ben, "Resume").click()

    while not (is_over(ben) and is_over(cy)):
        play_recklessly(ben) or play_recklessly(cy)
    expect(television.get_by_role("img", name="1 win")).to_be_visible()

    host.goto(address)
    button(host, "Take a seat").click()
    button(host, "Room").click()
    expect(host.get_by_role("switch", name="Lock")).to_have_count(0)
    for page in (ben, cy):
        button(page, "Rematch").click()
    for page in (ben, cy, latecomer, host):
        expect(page.locator(".mine .die")).to_have_count(5)
        assert page.url == address
    expect(television.get_by_role("heading", level=1)).to_contain_text("20 dice")


def test_quick_play_passes_over_a_closed_page_and_can_be_watched(new_page, tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0) as site:
        me, closer, canceller, watcher = (new_page() for _ in range(4))
        for page in (me, closer, canceller):
            page.goto(site.url)
            button(page, "Quick Play").click()
        expect(me.locator(".chairs .name")).to_have_count(3)
        expect(me.locator("#clock")).to_contain_text("Starting in")
        closer.wait_for_selector("#announcer p", state="attached")
        closer.close()
        button(canceller, "Cancel").click()
        expect(me.get_by_role("heading", name="Looking for players")).to_be_visible(timeout=12_000)

        for _ in range(5):
            site.visitor().quick_play()
        expect(me.locator(".mine .die")).to_have_count(5)
        watcher.goto(site.url)
        watcher.get_by_role("link", name="Watch 1 live game").click()
        watcher.get_by_role("link", name="Watch").click()
        expect(watcher.locator(".seat")).to_have_count(6)


def test_an_emote_is_seen_and_heard_unless_muted(page, quick):
    me, ben, cy = quick.game_of(["Ana", "Ben", "Cy"])
    open_as(page, me)
    button(page, "Send an emote").click()
    button(page, "Hmm").click()
    expect(page.locator(".mine .emote")).to_be_visible()
    ben.press("emote trust")
    expect(page.locator(".emote", has_text="Trust me")).to_be_visible()
    expect(page.locator(".emote", has_text="Trust me")).to_be_hidden()

    button(page, "Menu").click()
    page.get_by_label("Mute emotes").check()
    cy.press("emote oops")
    expect(page.locator(".emote", has_text="Oops")).to_be_attached()
    assert not page.locator(".emote", has_text="Oops").is_visible()
    assert [line for line in announcements(page) if ": " in line] == ["Ana: Hmm…", "Ben: Trust me"]


def test_the_host_removes_someone_whose_page_then_says_so(new_page, quick):
    host, pest = quick.room_of(["Ana", "Ben"])
    mine, theirs = new_page(), new_page()
    open_as(mine, host)
    open_as(theirs, pest)
    button(mine, "Set up").click()
    button(mine, "Remove Ben").click()
    button(mine, "Remove for good").click()
    expect(theirs.get_by_role("heading", name="The host has removed you")).to_be_visible()
    expect(mine.locator("#score li")).to_have_count(1)


def test_ticking_one_exact_call_unticks_the_other(page, quick):
    page.goto(quick.url)
    page.get_by_text("Change").click()
    for name in ("Calza", "Spot on"):
        page.get_by_role("checkbox", name=re.compile(f"^{name}")).check()
    page.get_by_role("group", name="Dice each").get_by_label("3").check()
    expect(page.get_by_text("No effect with two players")).to_be_hidden()
    page.get_by_role("group", name="Bots").get_by_label("1").check()
    expect(page.get_by_text("No effect with two players")).to_be_visible()
    expect(button(page, "Play now")).to_contain_text("3 dice + Spot on", use_inner_text=True)
    button(page, "Play now").click()
    expect(button(page, "Spot on")).to_be_visible()


@pytest.mark.parametrize("choice", ["calza on", "spot_on on"])
def test_an_exact_call_by_keyboard(page, paused, choice):
    people = paused.game_of(["Ana", "Ben"], choices=[choice])
    whose_turn(people).press("bid", quantity=3, face=4)
    open_as(page, whose_turn(people))
    settle(page)
    page.keyboard.press("c")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("exact")
