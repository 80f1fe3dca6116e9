"""WebKit and Firefox, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.processes import Process, wait_until

from .layout import LAYOUT_FAULTS

# Without this, the toolbar keeps WebKit's window wider than a phone.
SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; }"


def find(*names):
    """The path of a program. Selenium would download one that it was not given."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


class Window:
    def __init__(self, driver):
        self.driver = driver

    def open_as(self, visitor, address=None):
        """Show a visitor's room, with their cookies."""
        # A cookie can be set only from a page of its site.
        self.go(f"{visitor.url}/static/favicon.svg")
        self.driver.delete_all_cookies()
        for name, value in visitor.http.cookies.items():
            self.driver.add_cookie({"name": name, "value": value})
        self.go(visitor.url + (address or visitor.room))

    def go(self, url):
        # WebKit's driver can return before the page's modules have run.
        self.driver.get(url)
        self.wait(
            lambda: self.run("return [document.URL, document.readyState]") == [url, "complete"]
        )

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def shown(self, selector):
        found = "[...document.querySelectorAll(arguments[0])]"
        return self.run(f"return {found}.filter((each) => each.checkVisibility())", selector)

    def wait(self, check):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.05, ignored).until(lambda _: check())

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def layout_faults(self, may_scroll=False):
        self.run("document.getAnimations().forEach((each) => each.finish())")
        return self.run(f"const check = {LAYOUT_FAULTS}; return check(...arguments)", may_scroll)

    def resize(self, width, height):
        self._set_viewport(width, height)
        self.wait(lambda: self.run("return [innerWidth, innerHeight]") == [width, height])
        self.driver.execute_async_script("requestAnimationFrame(arguments[0])")


class WebKit(Window):
    def __init__(self, driver):
        super().__init__(driver)
        driver.get("about:blank")
        self._toolbar = self.run("return outerHeight - innerHeight")

    def _set_viewport(self, width, height):
        self.driver.set_window_size(width, height + self._toolbar)


class Firefox(Window):
    def _set_viewport(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )


@contextmanager
def virtual_screen(folder):
    """Yields the name of a display. Xvfb picks a free one, and prints its number."""
    command = [find("Xvfb"), "-displayfd", 1, "-screen", 0, "1600x1200x24", "-nolisten", "tcp"]
    with Process(command, folder / "xvfb.log") as screen:
        yield ":" + wait_until(lambda: next(filter(str.isdigit, screen.output.splitlines()), None))


@contextmanager
def webkit(folder, *arguments):
    program = find("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    )
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(SLIM_TOOLBAR)
    with virtual_screen(folder) as display:
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": str(folder)}
        # With no graphics card, compositing costs more than all the rest.
        own["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = WebKitService(program, env=os.environ | own)
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKit(driver)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.add_argument("-headless")
    # Only BiDi can make the viewport narrower than Firefox's smallest window.
    options.enable_bidi = True
    service = webdriver.FirefoxService(find("geckodriver"), log_output=str(folder / "firefox.log"))
    # Firefox picks BiDi's port. The one that Selenium draws can be the same as geckodriver's.
    service.service_args = ["--websocket-port", "0"]
    with webdriver.Firefox(options, service) as driver:
        yield Firefox(driver)
