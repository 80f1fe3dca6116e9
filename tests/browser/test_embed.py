"""A blog on another site, in a browser that blocks third-party cookies."""

import pytest
from playwright.sync_api import expect

from .chromium import open_as, settle, wait_for_scripts
from .layout import LAYOUT_FAULTS, violations
from .play import button, is_over, play_recklessly


@pytest.fixture
def blog(page, post):
    """Publishes some HTML, and returns its frames."""

    def publish(html):
        page.goto(post(html))
        return page.main_frame.child_frames

    page.context.new_cdp_session(page).send(
        "Network.setCookieControls",
        {
            "enableThirdPartyCookieRestriction": True,
            "disableThirdPartyCookieMetadata": True,
            "disableThirdPartyCookieHeuristics": True,
        },
    )
    return publish


def line_to_paste(page, site):
    page.goto(f"{site.url}/share/")
    page.get_by_role("radio", name="Beginner").check()
    page.get_by_role("group", name="Bots").get_by_label("5").check()
    expect(page.frame_locator("iframe").get_by_role("button")).to_contain_text("5 Medium bots")
    return page.get_by_label("Paste this line").input_value()


def test_a_whole_game_is_played_in_a_narrow_frame(page, quick, blog):
    line, sockets = line_to_paste(page, quick), []
    page.context.clear_cookies()
    page.set_viewport_size({"width": 320, "height": 700})
    page.on("websocket", lambda socket: socket.on("framereceived", sockets.append))
    (frame,) = blog(line)
    expect(button(frame, "Play now")).to_be_visible()
    expect(page.get_by_label("Comment")).to_be_focused()
    faults = frame.evaluate(LAYOUT_FAULTS, False)

    button(frame, "Play now").click()
    expect(button(frame, "Mute")).to_have_attribute("aria-pressed", "true")
    settle(frame)
    faults += frame.evaluate(LAYOUT_FAULTS, False)
    while not is_over(frame):
        play_recklessly(frame)
    settle(frame)
    assert faults + frame.evaluate(LAYOUT_FAULTS, False) == []
    assert len(sockets) > 3
    assert page.context.cookies() == []

    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Watch replay").click()
    expect(opened.value.get_by_role("slider")).to_be_visible()


def test_a_turn_arriving_leaves_the_focus_with_the_blog(page, quick, blog):
    visitor = quick.visitor()
    game = visitor.http.post("/embed/?bots=1").url
    (frame,) = blog(f'<iframe src="{game}" width="360" height="640"></iframe>')
    settle(frame)
    turn = frame.locator("#turn").get_attribute("value")
    visitor.http.post(game, data={"action": "bid", "turn": turn, "quantity": 1, "face": 2})
    expect(frame.locator("#turn")).not_to_have_value(turn)
    assert page.evaluate("document.activeElement.localName") == "input"


def test_login_and_admin_refuse_the_frame_and_a_logged_in_reader_is_a_guest(page, quick, blog):
    me = quick.visitor()
    me.post("/accounts/signup/", username="Blog Reader", password1="five dice and a cup")
    addresses = ["/accounts/login/", "/admin/", "/accounts/profile/", "/", "/embed/"]
    frames = blog("".join(f'<iframe src="{quick.url}{each}"></iframe>' for each in addresses))
    assert [frame.url.startswith(quick.url) for frame in frames] == [False] * 4 + [True]

    # On our own page the browser does send the cookies, over the socket too.
    open_as(page, me, "/share/?bots=1")
    preview = page.frame_locator("iframe")
    button(preview, "Play now").click()
    button(preview, "Bid").click()
    expect(preview.locator("#history .bids li").first).to_be_attached()
    assert not me.get("/").select(".resume")


def sandboxed(address, allowed="allow-scripts"):
    return f'<iframe src="{address}" sandbox="{allowed}" width="360" height="640"></iframe>'


def test_a_game_and_its_replay_work_in_a_sandbox_that_allows_only_scripts(page, quick, blog):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    (frame,) = blog(sandboxed(f"{quick.url}/embed/?bots=1&rules=beginner"))
    button(frame, "Play now").click()
    # In this sandbox only a script can send the form.
    wait_for_scripts(frame)
    button(frame, "Leave").click()
    button(frame, "Leave the game").click()
    expect(frame.get_by_text("Beginner rules")).to_be_visible()
    button(frame, "Play now").click()
    wait_for_scripts(frame)
    while not is_over(frame):
        play_recklessly(frame)
    assert len(received) > 3
    assert page.context.cookies() == []

    frame.get_by_role("link", name="Watch replay").click()
    replay = frame.frame_locator("iframe")
    expect(replay.locator("html.lively")).to_be_attached()
    for step in "234":
        replay.get_by_role("link", name="Next move").click()
        expect(replay.locator("#game")).to_have_attribute("data-step", step)
    button(frame, "Back to the game").click()
    expect(replay.locator("#game")).to_have_count(0)
    frame.get_by_role("link", name="Play online").click()
    expect(frame.get_by_label("Copy this address")).to_have_value(f"{quick.url}/")
    assert frame.evaluate(LAYOUT_FAULTS, True) + violations(frame) == []


@pytest.mark.parametrize(
    "more", ["allow-same-origin allow-forms", "allow-popups-to-escape-sandbox"]
)
def test_links_open_from_a_sandbox_that_allows_new_tabs(page, quick, blog, more):
    (frame,) = blog(sandboxed(f"{quick.url}/embed/", f"allow-scripts allow-popups {more}"))
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Play online").click()
    button(opened.value, "Play now").click()
    expect(button(opened.value, "Bid")).to_be_visible()
