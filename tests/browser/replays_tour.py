"""The states of replays, reviews and embeds, as in tour.py."""

from tests.support.visitor import Visitor, play_to_the_end, whose_turn

from .chromium import open_as
from .play import button


def finished_game(site, names):
    """Returns a player, and the address of the replay. Its first round has six steps."""
    people = site.game_of(names)
    for quantity, face in [(2, 3), (3, 5), (2, 1), (9, 4)]:
        whose_turn(people).press("bid", quantity=quantity, face=face)
    whose_turn(people).press("liar")
    for leaver in people[2:]:
        leaver.leave()
    play_to_the_end(people[:2])
    return people[0], people[0].look().select_one("#watch-replay")["href"]


def steps(page, me, replay):
    open_as(page, Visitor(me.url), f"{replay}?step=5")
    yield "cups-up"
    page.goto(f"{me.url}{replay}?step=6&view=1")
    yield "call"
    open_as(page, me, f"{replay}?step=4")
    yield "as-i-saw-it"


def pages(page, me, replay):
    open_as(page, me, replay)
    for panel in ("View", "Menu"):
        button(page, panel).click()
        yield panel.lower()
        page.keyboard.press("Escape")
    for name, address in {
        "review": f"{replay}review/",
        "no-such-step": f"{replay}?step=0",
        "filters": "/accounts/history/?rules=classic",
        "share": "/share/",
    }.items():
        page.goto(me.url + address)
        yield name
    page.goto(f"{me.url}{replay}try/5/")
    yield "try-again"
    button(page, "Liar!").click()
    page.locator("#verdict").wait_for()
    yield "tried"


def everything(page, site, names):
    me, replay = finished_game(site, names)
    yield from steps(page, me, replay)
    yield from pages(page, me, replay)
    page.goto(f"{site.url}/embed/")
    yield "embed"
