from playwright.sync_api import expect

from .play import button

# Through the console, because reading a value from the page would itself count as a gesture.
LOG_PITCHES = """
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, at) {
    console.log(`pitch ${value}`);
    return set.call(this, value, at);
  };
"""
CHIME = "pitch 988"


def bring_my_turn(host):
    host.press("start")
    if host.look().my_turn:
        host.raise_gently()


def test_my_turn_chimes_with_no_gesture_but_taking_the_seat(page, quick):
    page.add_init_script(LOG_PITCHES)
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    with page.expect_navigation():
        button(page, "Take a seat").click()
    page.wait_for_timeout(500)
    with page.expect_console_message(lambda message: message.text == CHIME) as heard:
        bring_my_turn(host)
    assert heard.value.text == CHIME


def test_mute_is_remembered_and_silences_everything(page, quick):
    page.add_init_script(LOG_PITCHES)
    heard = []
    page.on("console", lambda message: heard.append(message.text))
    (host,) = quick.room_of(["Ana"])
    page.goto(quick.url + host.room)
    button(page, "Mute").click()
    with page.expect_navigation():
        button(page, "Take a seat").click()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    page.locator(".code").click()
    bring_my_turn(host)
    expect(page).to_have_title("Your turn · Liar’s Dice")
    page.wait_for_timeout(300)
    assert heard == []
