OPEN_STAGE = "9 9 2\n" + "\n".join(["." * 9] * 4 + ["....S...."] + ["." * 9] * 3 + ["........G"])


def open_stage(tab):
    tab.open_file({"name": "open.txt", "mimeType": "text/plain", "buffer": OPEN_STAGE.encode()})
    tab.expect_status("Move 0")


def strike(tab, key, code, control=False):
    """Press a key of any layout; Playwright's own keyboard is always American."""
    for kind in ("rawKeyDown", "keyUp"):
        tab.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=2 * control)


def test_on_azerty_moves_follow_the_position_and_undo_follows_the_letter(tab):
    open_stage(tab)
    strike(tab, "z", "KeyW")
    strike(tab, "q", "KeyA")
    assert tab.python("app.screen.attempt.moves") == "UL"
    strike(tab, "z", "KeyW", control=True)
    assert tab.python("app.screen.attempt.moves") == "U"


def test_only_the_keys_that_the_game_uses_are_kept_from_the_browser(tab):
    open_stage(tab)
    tab.page.evaluate("""() => {
        window.kept = [];
        addEventListener("keydown", (event) => {
            if (event.defaultPrevented) kept.push(event.key);
            event.preventDefault();
        });
    }""")
    tab.press("Tab", "F5", "F11", "Control+r", "Control+l", "Control+v", "Alt+ArrowLeft", "Space")
    for _ in range(2):  # the second is a repeat
        tab.page.keyboard.down("ArrowDown")
    assert tab.page.evaluate("kept") == [" ", "ArrowDown", "ArrowDown"]


def test_sound_starts_after_the_first_gesture(new_tab, site_url):
    tab = new_tab()
    tab.page.add_init_script("""
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.context) };
    """)
    tab.visit(site_url)
    open_stage(tab)
    tab.page.wait_for_load_state("networkidle")
    assert tab.page.evaluate("heard.length") == 0
    tab.play("L")
    tab.page.wait_for_function("heard[0]?.state === 'running'")


def test_a_phone_types_into_a_real_input(phone):
    phone.python("""app.game.push(
        __import__("tombtumble.ui.widgets.dialogs", fromlist=["Prompt"])
        .Prompt(app.game, "Title", "Old", app.game.notify))""")
    assert phone.page.evaluate("document.activeElement.tagName") == "INPUT"
    phone.page.keyboard.type(" tomb é")
    phone.expect_status("Title: Old tomb é")
    phone.press("Enter")
    phone.expect_status("Main menu.*Old tomb é")
    assert phone.page.evaluate("document.activeElement.ariaLabel") == "Play"


def test_reduced_motion_is_honoured(tab):
    assert not tab.python("app.game.reduced_motion")
    tab.page.emulate_media(reduced_motion="reduce")
    tab.wait_for("game.bridge.app.game.reduced_motion")


def test_a_page_at_rest_asks_for_no_frames_and_a_key_wakes_it(new_tab, site_url):
    tab = new_tab(reduced_motion="reduce")
    tab.page.add_init_script("""const request = requestAnimationFrame;
        globalThis.requestAnimationFrame = (run) =>
            (globalThis.asked = performance.now(), request(run));""")
    tab.visit(site_url)
    tab.open_sample("block")
    tab.wait_for("performance.now() - asked > 1500")
    status = tab.page.evaluate("""async () => {
        for (const type of ["keydown", "keyup"])
            dispatchEvent(new KeyboardEvent(type, {key: "ArrowRight"}));
        await new Promise(requestAnimationFrame);
        return document.getElementById("status").textContent;
    }""")
    assert "Move 1" in status
