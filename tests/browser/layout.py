"""The check of a page's layout, and the screens that strain it most."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.support.visitor import whose_turn

from .replays_tour import finished_game
from .tour import LONGEST_NAMES

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


def crowded_screens(quick, paused):
    """Who sees each kind of screen, and where, with six seats and the longest names."""
    playing, calling = quick.game_of(LONGEST_NAMES), paused.game_of(LONGEST_NAMES)
    for people in (playing, calling):
        for quantity, face in [(2, 3), (3, 5), (2, 1), (9, 4)]:
            whose_turn(people).press("bid", quantity=quantity, face=face)
    whose_turn(calling).press("liar")
    player, replay = finished_game(quick, LONGEST_NAMES)
    return {
        "lobby": (quick.room_of(LONGEST_NAMES)[0], None),
        "my-turn": (whose_turn(playing), None),
        "reveal": (calling[0], None),
        "over": (player, None),
        "replay": (player, f"{replay}?step=6"),
        "embed": (player, "/embed/"),
        "home": (player, "/"),
    }


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [f"{rule['id']} at {[node['target'] for node in rule['nodes']]}" for rule in found]
