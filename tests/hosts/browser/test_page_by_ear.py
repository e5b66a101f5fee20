"""The page as a screen reader has it: roles, names, the focus and the live region."""

import pytest
from playwright.sync_api import expect
from samples import MAZE, ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
TOUR = [  # a control's name or a key, and what is then told
    ("Daily", "Daily"),
    ("Escape", "Main menu"),
    ("Endless", "Endless"),
    ("Escape", "Main menu"),
    ("Your levels", "Your levels"),
    ("Escape", "Main menu"),
    ("Settings", "Settings"),
    ("Keys", "Keys of play"),
    ("Undo: Z", "Press its new key"),
    ("Escape", "Keys of play"),
    ("Escape", "Settings"),
    ("Site for links", "The site"),
    ("Escape", "Settings"),
    ("Help", "Help"),
    ("Escape", "Settings"),
    ("Escape", "Main menu"),
    ("Play", "The Threshold"),
    ("Archive", "Pyramid of First Light"),
    ("x", "The Threshold"),
    ("Enter", "Move 0"),
    ("More", "More"),
    ("Solution", "Round the Bend"),
    ("b", "Breadth-first"),
    ("Escape", "Move 0"),
    ("e", "Editing"),
]


def control(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)


def activate(tab, name):
    """As a screen reader does, with no pointer."""
    control(tab, name).evaluate("(button) => { button.focus(); button.click(); }")


def expect_told(tab, words):
    expect(tab.page.locator("[aria-live=polite]")).to_contain_text(words, timeout=20_000)


def violations(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE.read_text())
    names = tab.python("[each.command.name for each in app.controls[0]]")
    found = tab.page.evaluate("axe.run().then((result) => result.violations)")
    return [each["id"] for each in found] + ["nameless"] * names.count("")


def test_no_screen_has_a_violation(tab):
    for step, told in TOUR:
        tab.press(step) if step in ("Escape", "Enter") or step.islower() else activate(tab, step)
        expect_told(tab, told)
        assert violations(tab) == [], step
    tab.open_file({"name": "bad.txt", "mimeType": "text/plain", "buffer": MAZE[:-6].encode()})
    expect_told(tab, "mistake")
    assert violations(tab) == []
    activate(tab, "Mend the text")
    expect(tab.page.get_by_role("textbox")).to_be_focused()
    assert violations(tab) == []


def test_the_first_chamber_is_won_by_ear(tab):
    expect(control(tab, "Play")).to_be_focused()
    tab.press("Enter", "Enter")
    expect_told(tab, "G describes the board")
    tab.press("g")
    expect_told(tab, "Exit at 1,1, 2 up and 2 left")
    tab.press("ArrowUp")
    expect_told(tab, "meets a wall")
    for way in "Right", "Up", "Left", "Left", "Left", "Up":
        activate(tab, way)
        expect_told(tab, f"{way} to")
    expect_told(tab, "Solved in 6 moves, for 3 stars")


def test_a_dialog_takes_the_focus_keeps_it_and_gives_it_back(tab):
    tab.open_sample("maze")
    activate(tab, "More")
    dialog = tab.page.get_by_role("dialog", name="More")
    expect(dialog.get_by_role("button").first).to_be_focused()
    tab.press("Shift+Tab")
    expect(dialog.get_by_role("button", name="Close")).to_be_focused()
    tab.press("Escape")
    expect(control(tab, "More")).to_be_focused()


@pytest.mark.parametrize("device", ["tab", "phone"])
def test_a_control_lies_over_its_picture_and_a_press_on_it_counts_once(request, device):
    tab = request.getfixturevalue(device)
    tab.open_sample("maze")
    tab.play("RL")
    undo = control(tab, "Undo")
    expect(undo).to_be_enabled()
    box = undo.bounding_box()
    centre = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert centre == pytest.approx(tab.button("Undo"), abs=1.5)
    undo.tap() if device == "phone" else undo.click()
    expect_told(tab, "Undone")
    assert tab.python("app.screen.attempt.count") == 1


def test_a_dialog_holds_the_live_region_and_tab_reaches_its_buttons_in_safari(tab):
    tab.open_sample("maze")
    tab.press("n")
    dialog = tab.page.get_by_role("dialog", name="More")
    expect(dialog.locator("[aria-live=polite]")).to_contain_text("More")
    assert dialog.locator("button:not([tabindex='0'])").count() == 0


# As Chromium sends it for a press through AT-SPI: a mouse's events, with no button really down.
ACCESSIBILITY_PRESS = """(button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    const pointer = { ...at, bubbles: true, isPrimary: true, pointerId: 1, pointerType: "mouse" };
    button.dispatchEvent(new PointerEvent("pointerdown", { ...pointer, buttons: 1 }));
    button.dispatchEvent(new PointerEvent("pointerup", pointer));
    button.dispatchEvent(new PointerEvent("click", { ...pointer, buttons: 1, detail: 1 }));
}"""


def test_a_screen_readers_press_acts_once_on_any_button_even_just_after_a_real_one(tab):
    tab.open_sample("maze")
    tab.click("Restart")
    heard = {
        "Right": "Move 1",
        "Describe the board": "A chamber of",
        "Left": "Move 2",
        "Undo": "Move 1",
    }
    for name, words in heard.items():
        tab.page.get_by_role("button", name=name, exact=True).evaluate(ACCESSIBILITY_PRESS)
        tab.expect_status(words)
