from playwright.sync_api import expect

from .play import button

# Through the console, because reading a value from the page would itself count as a gesture.
LOG_SOUND = """
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, at) {
    console.log(`pitch ${value}`);
    return set.call(this, value, at);
  };
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () {
    const seated = performance.getEntriesByType("navigation")[0].redirectCount > 0;
    return resume.call(this).then(() => seated && console.log("awake"));
  };
"""
CHIME = "pitch 988"


def expect_log(page, text):
    return page.expect_console_message(lambda message: message.text == text)


def take_a_seat(page):
    """Returns once the page that follows is able to make sounds."""
    with expect_log(page, "awake"), page.expect_navigation():
        button(page, "Take a seat").click()


def bring_my_turn(host):
    host.press("start")
    if host.look().my_turn:
        host.raise_gently()


def test_my_turn_chimes_with_no_gesture_but_taking_the_seat(page, quick):
    page.add_init_script(LOG_SOUND)
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    take_a_seat(page)
    with expect_log(page, CHIME) as heard:
        bring_my_turn(host)
    assert heard.value.text == CHIME


def test_mute_is_remembered_and_silences_everything(page, quick):
    page.add_init_script(LOG_SOUND)
    heard = []
    # Chromium has notices of its own, of the type "info", such as one about autofocus.
    page.on("console", lambda message: message.type == "info" or heard.append(message.text))
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    button(page, "Mute").click()
    take_a_seat(page)
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    page.locator(".code").click()
    bring_my_turn(host)
    expect(page).to_have_title("Your turn · Liar’s Dice")
    # A turn's sounds start before its title is set, and the console keeps its order.
    with expect_log(page, "done"):
        page.evaluate("console.log('done')")
    assert set(heard) == {"awake", "done"}
