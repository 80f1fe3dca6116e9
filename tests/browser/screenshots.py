"""Takes the README's two screenshots or, with --all, one of every screen at every size."""

import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.sites import Site
from tests.support.visitor import whose_turn

from . import tour
from .chromium import SCREENS, launch, open_as, resize, settle

DOCS = Path(__file__).parents[2] / "docs"


def for_the_readme(page, paused):
    people = paused.game_of(tour.EVERYDAY_NAMES)
    for quantity, face in [(4, 3), (5, 5), (3, 1), (7, 4), (8, 4), (9, 5)]:
        whose_turn(people).press("bid", quantity=quantity, face=face)
    me = whose_turn(people)
    open_as(page, me)
    shoot(page, "phone", DOCS / "phone.png")
    me.press("liar")
    open_as(page, me)
    shoot(page, "desktop", DOCS / "desktop.png")


def of_everything(page, quick, paused, hasty, folder):
    tours = {
        "page": tour.pages(page, quick),
        "panel": tour.panels(page, quick),
        "clock": tour.against_the_clock(page, hasty, tour.EVERYDAY_NAMES[:4]),
        "longest-6": tour.tables(page, quick, paused, tour.LONGEST_NAMES),
    }
    for seats in range(2, 7):
        tours[f"seats-{seats}"] = tour.tables(page, quick, paused, tour.EVERYDAY_NAMES[:seats])
    for prefix, states in tours.items():
        for state in states:
            for screen in SCREENS:
                shoot(page, screen, folder / screen / f"{prefix}-{state}.png")


def shoot(page, screen, path):
    resize(page, screen)
    settle(page)
    page.screenshot(path=path, full_page=True)


@contextmanager
def site(**settings):
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), **settings) as running:
        yield running


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    folder = parser.parse_args().all
    with (
        site(LIARSDICE_PACE=0) as quick,
        site(LIARSDICE_PACE=100) as paused,
        site(LIARSDICE_PACE=0, LIARSDICE_TURN_SECONDS=10) as hasty,
        launch() as browser,
    ):
        if folder:
            of_everything(browser.new_page(), quick, paused, hasty, folder)
        else:
            for_the_readme(browser.new_page(), paused)


if __name__ == "__main__":
    main()
