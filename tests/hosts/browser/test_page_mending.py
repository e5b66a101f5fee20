"""The page's own text area and input, and what an iPhone's installed app needs."""

from samples import STAGE
from tab import PHONE

FAULTY = f"; One\n{STAGE}; Two\n1 4\nS..G\n"
IPHONE_APP = """
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (globalThis.tooLate) throw new DOMException("", "NotAllowedError");
        globalThis.shared = files[0].name;
    };"""


def test_a_mistake_is_mended_at_its_line_across_a_reload(tab):
    tab.open_file({"name": "two.txt", "mimeType": "text/plain", "buffer": FAULTY.encode()})
    tab.expect_status("two.txt:7")
    tab.click("Mend the text")
    area = tab.page.get_by_role("textbox")
    area.wait_for()
    tab.page.keyboard.type(" 2z")
    tab.reload()
    assert area.input_value() == FAULTY.replace("1 4", "1 4 2z")
    tab.press("Backspace")
    tab.expect_status("no mistake left")
    tab.press("Control+Enter")
    tab.expect_status("One. Move 0")
    tab.play("R")
    tab.expect_status("Move 1")
    assert area.is_hidden()


def test_the_unseen_input_lies_over_the_field_and_leaves_case_alone(phone):
    phone.open_sample("block")
    phone.press("e", "t")
    phone.expect_status("Title:")
    field = phone.page.locator("#typing")
    assert field.get_attribute("autocapitalize") == "off"
    box, (x, y) = field.bounding_box(), phone.on_page("app.screen._box.centre")
    assert abs(box["x"] + box["width"] / 2 - x) + abs(box["y"] + box["height"] / 2 - y) < 6


def test_an_iphones_app_asks_for_an_export_and_shares_its_files(new_tab, site_url):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(IPHONE_APP)
    tab.visit(site_url)
    tab.expect_status("Played before.*Export progress")
    tab.tap("Close")
    tab.tap("Settings")
    tab.page.evaluate("globalThis.tooLate = true")
    tab.tap("Export progress")
    tab.page.evaluate("globalThis.tooLate = false")
    tab.page.get_by_role("button", name="Save tomb").tap()
    tab.wait_for("globalThis.shared === 'tomb-and-tumble-progress.json'")


def test_a_macs_dock_app_downloads_its_files(new_tab, site_url):
    tab = new_tab()
    tab.page.add_init_script(IPHONE_APP)  # but for the touch screen
    tab.visit(site_url)
    tab.click("Close")
    tab.click("Settings")
    with tab.page.expect_download() as started:
        tab.click("Export progress")
    assert started.value.suggested_filename == "tomb-and-tumble-progress.json"


def test_the_day_is_the_visitors_own(new_tab, site_url):
    tab = new_tab(timezone_id="America/Los_Angeles")
    tab.page.add_init_script("""const Real = Date;
        globalThis.Date = class extends Real {
            constructor(...given) { super(...(given.length ? given : ["2027-01-06T03:00Z"])); }
        };""")
    tab.visit(site_url)
    assert tab.python("app.game.host.today()") == "2027-01-05"


def test_the_drift_of_two_pads_is_no_move(tab):
    tab.open_sample("block")
    tab.page.evaluate("""() => {
        const pad = {mapping: "standard", buttons: [], axes: [0.4, 0]};
        navigator.getGamepads = () => [pad, pad];
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    tab.wait_for("game.bridge.app._gamepad._lean.get('Right') > 0")
    assert tab.python("app._gamepad._lean['Right']") == 0.4
