import pytest
from playwright.sync_api import expect

from tests.support.visitor import whose_turn

from .chromium import open_as, resize, settle
from .play import button


@pytest.fixture
def people(quick):
    """Three people in turn order, after the last has bid 3 fives."""
    people = quick.game_of(["Ana", "Ben", "Cy"])
    order = []
    for face in (3, 4, 5):
        order.append(whose_turn(people))
        order[-1].press("bid", quantity=3, face=face)
    return order


def choose(page, faces):
    page.get_by_role("radio", name=faces).check()


def test_a_face_snaps_to_its_least_unless_the_quantity_was_stepped(page, people):
    open_as(page, people[0])
    bid = button(page, "Bid")
    expect(bid).to_have_text("Bid 3 sixes", use_inner_text=True)
    for faces, label in [("Twos", "Bid 4 twos"), ("Ones", "Bid 2 ones")]:
        choose(page, faces)
        expect(bid).to_have_accessible_name(label)
    button(page, "More dice").click()
    for faces, label in [
        ("Sixes", "Bid 3 sixes"),
        ("Fours", "Bid 4 fours"),
        ("Ones", "Bid 2 ones"),
    ]:
        choose(page, faces)
        expect(bid).to_have_accessible_name(label)
    assert people[0].look().my_turn


def test_the_stepper_stops_at_both_ends(page, people):
    open_as(page, people[0])
    for name, label in [("Fewer dice", "Bid 3 sixes"), ("More dice", "Bid 15 sixes")]:
        for _ in range(14):
            button(page, name).click(force=True)
        expect(button(page, "Bid")).to_have_accessible_name(label)
        expect(button(page, name)).to_be_disabled()


def test_an_impossible_face_gives_its_reason(page, quick):
    open_as(page, whose_turn(quick.game_of(["Ana", "Ben"])))
    page.locator(".face").first.click(force=True)
    expect(page.locator("#refusal")).to_have_text("Ones are wild, and cannot open a round")


@pytest.mark.parametrize("screen", ["small-phone", "desktop"])
def test_no_update_moves_a_button_takes_the_focus_or_resets_a_bid(page, quick, people, screen):
    first, second, me = people
    resize(page, screen)
    open_as(page, me)
    choose(page, "Fours")
    button(page, "More dice").click()
    button(page, "More dice").click()

    def places():
        return [
            button(page, name).bounding_box() for name in ("Bid", "Liar!", "Leave", "More dice")
        ]

    before = places()
    for update in (
        lambda: quick.visitor().take_seat(me.room),
        lambda: first.press("bid", quantity=4, face=2),
        lambda: second.press("bid", quantity=5, face=3),
        lambda: quick.visitor().take_seat(me.room),
    ):
        with page.expect_event("console", lambda message: message.text == "swapped"):
            page.evaluate(
                "addEventListener('htmx:after:swap', () => console.log('swapped'), {once: true})"
            )
            update()
        assert places() == before
        expect(button(page, "More dice")).to_be_focused()
        expect(button(page, "Bid")).to_have_accessible_name("Bid 6 fours")

    button(page, "Bid").click()
    expect(page.locator("#centre")).to_contain_text("6 fours")
    first.leave()
    expect(page.locator("#status")).to_contain_text("Round cancelled")
    assert places() == before


def test_the_buttons_stay_put_through_a_reveal(page, paused):
    people = paused.game_of(["Ana", "Ben"])
    whose_turn(people).raise_gently()
    open_as(page, whose_turn(people))
    buttons = [button(page, name) for name in ("Bid", "Liar!", "Leave")]
    before = [each.bounding_box() for each in buttons]
    button(page, "Liar!").click()
    expect(page.locator("#tally")).to_be_attached()
    assert [each.bounding_box() for each in buttons] == before


@pytest.mark.parametrize("touch", [False, True])
def test_the_tap_that_closes_a_panel_does_not_press_what_is_behind_it(new_page, people, touch):
    page = new_page(has_touch=touch)
    open_as(page, people[0])
    button(page, "Last round").click()
    settle(page)
    box = button(page, "Liar!").bounding_box()
    (page.touchscreen.tap if touch else page.mouse.click)(box["x"] + 20, box["y"] + 40)
    expect(page.locator("#history")).to_be_hidden()
    settle(page)
    assert people[0].look().can_press("liar")
    # Had the call been sent already, the round would be over before this bid arrived.
    button(page, "Bid").click()
    expect(page.locator("#centre")).to_contain_text("3 sixes")


def test_the_dock_explains_ones_as_they_are_chosen(page, quick):
    people = quick.game_of(["Ana", "Ben"])
    whose_turn(people).press("bid", quantity=3, face=4)
    me = whose_turn(people)
    open_as(page, me)
    lesson = page.locator(".lesson:visible")
    expect(lesson).to_contain_text("Bid higher")
    page.get_by_role("radio", name="Ones").check()
    expect(lesson).to_contain_text("needs only half")
    me.press("bid", quantity=2, face=1)
    whose_turn(people).press("bid", quantity=3, face=1)
    expect(lesson).to_contain_text("double, plus one")
