import re

import pytest
from playwright.sync_api import expect

from .chromium import TELEVISION, wait_for_scripts
from .play import button

NAMES = ["Ana", "Ben", "Cyrus", "Dee", "Emeka", "Fay", "Gus", "Hana"]
AT_A_TABLE = re.compile("/rooms/")
# It calls any bid and opens with all sixes, in every page at once.
PLAY_RECKLESSLY = """() => setInterval(() => {
  const ready = (id) => document.querySelector(`#${id}:enabled:not([aria-disabled])`);
  if (ready("liar")) return ready("liar").click();
  if (!ready("bid")) return;
  document.getElementById("face-6").click();
  for (let n = 0; n < 10; n++) document.getElementById("more").click();
  ready("bid").click();
}, 100)"""
PATIENCE = 120_000


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#my-part")).to_contain_text("You are in")
    return page


def arrive(pages):
    """Wait for each phone to take itself to a table, and return them table by table."""
    tables = {}
    for page in pages:
        page.wait_for_url(AT_A_TABLE)
        wait_for_scripts(page)
        tables.setdefault(page.url, []).append(page)
    return sorted(tables.values(), key=len)


def play(pages, link):
    for page in pages:
        page.evaluate(PLAY_RECKLESSLY)
    for page in pages:
        expect(page).to_have_url(link, timeout=PATIENCE)


@pytest.mark.timeout(400)
def test_nine_people_with_a_latecomer_a_leaver_and_a_big_screen(new_page, quick):
    def phone():
        return new_page(reduced_motion="reduce")

    organiser = phone()
    organiser.goto(quick.url)
    organiser.get_by_role("link", name="Tournaments").click()
    organiser.get_by_label("Name").fill("Office party")
    organiser.get_by_role("group", name="Rounds").get_by_label("2").check()
    organiser.get_by_text("House rules").first.click()
    organiser.get_by_role("group", name="Dice each").get_by_label("2").check()
    expect(organiser.locator("#length")).to_contain_text(re.compile("2 rounds.*2 dice each"))
    button(organiser, "Create tournament").click()
    expect(button(organiser, "Start")).to_be_disabled()
    link = organiser.url

    width, height = TELEVISION["television"]
    screen = new_page(viewport={"width": width, "height": height})
    screen.goto(f"{link}screen/")
    people = [join(phone(), link, name) for name in NAMES]
    expect(screen.locator(".crowd li")).to_have_count(8)
    # The socket shows Pause before the next page has loaded, and a click in between can be lost.
    for label in ("Start with 8 players", "Pause after this round"):
        with organiser.expect_navigation():
            button(organiser, label).click()
    expect(button(organiser, "Resume")).to_be_visible()
    first, second = arrive(people)
    assert (len(first), len(second)) == (4, 4)
    expect(screen.locator(".live-tables > li")).to_have_count(2)
    expect(screen.locator("button, a, .hand")).to_have_count(0)

    people.append(join(phone(), link, "Late"))
    leaver = first.pop()
    people.remove(leaver)
    button(leaver, "Leave").first.click()
    button(leaver, "Leave the game").click()
    for _asked_first in range(2):
        with leaver.expect_navigation():
            button(leaver, "Leave the tournament").click()
    play(first, link)

    watcher = first[0]
    watch = watcher.get_by_role("link", name="Watch")
    # Their own table is listed as playing until it has been scored.
    expect(watch).to_have_count(1)
    watch.click()
    watcher.locator("#open-standings").click()
    expect(watcher.locator("#tournament-panel .points").first).to_have_text("60")
    expect(watcher.locator(".hand")).to_have_count(0)
    play(second, link)
    watcher.wait_for_url(link)

    expect(screen.locator(".headline")).to_contain_text("Paused")
    button(organiser, "Resume").click()
    assert [len(table) for table in arrive(people)] == [4, 4]
    play(people, link)

    for page in (organiser, leaver, people[-1]):
        table = page.get_by_role("table", name="Final standings")
        expect(table.locator("tbody tr")).to_have_count(9)
    assert sum(map(int, table.locator(".points").all_text_contents())) == 16 * 30
    expect(table.locator("[aria-current]")).to_contain_text("Late")
    expect(organiser.get_by_role("link", name="Replay")).to_have_count(4)
    winner = table.locator("tbody bdi").first.text_content()
    expect(screen.locator(".podium bdi").first).to_have_text(winner)


def test_a_host_runs_a_room_from_the_big_screen(new_page, quick):
    screen = new_page(viewport={"width": 1280, "height": 720})
    screen.goto(quick.url)
    button(screen, "Create room").click()
    link = screen.url.removeprefix(quick.url)
    screen.get_by_role("link", name="Big screen").click()
    button(screen, "Host from here").click()
    button(screen, "Set up").click()
    screen.get_by_role("group", name="Add a bot").get_by_text("Easy").click()
    button(screen, "Close").click()
    (friend := quick.visitor()).take_seat(link)
    button(screen, "Start").click()
    expect(screen.locator(".seat")).to_have_count(2)
    friend.leave()
    expect(screen.locator(".podium li")).to_have_count(2)
