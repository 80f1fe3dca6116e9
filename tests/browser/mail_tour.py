"""The pages that only a site with a mail server has."""

from tests.support.visitor import PASSWORD

from .chromium import open_as

LONG_ADDRESS = "anastasia.featherstonehaugh.wolstenholme@subdomain.example.com"


def changing_email(page, site, inbox):
    me = site.visitor()
    me.post("/accounts/signup/", username="Ana", password1=PASSWORD)
    open_as(page, me, "/accounts/email/")
    page.get_by_role("textbox", name="Email").fill(LONG_ADDRESS)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Resend").wait_for()
    yield "pending"

    link = inbox.link(LONG_ADDRESS, about="Confirm")
    page.goto(link)
    yield "confirm"

    page.get_by_role("button", name="Confirm").click()
    page.get_by_text("Your email is now").wait_for()
    yield "confirmed"

    page.goto(link)
    page.get_by_text("That link no longer works").wait_for()
    yield "used-link"
