import pytest
from tab import SAMPLES, first_level, solution

from tombtumble.core.generate.generator import Generation, daily
from tombtumble.files.links import make_link, parse_link
from tombtumble.files.reader import FILE_LIMIT
from tombtumble.puzzles import PUZZLES

ARROWS = {"U": "up", "D": "down", "L": "left", "R": "right"}
# Between the canvas, and the same moment painted whole.
GREATEST_DIFFERENCE = """async () => {
    const build = JSON.parse(document.getElementById("build").textContent);
    const { Painter } = await import(`./${build.game}/painter.js`);
    const canvas = document.getElementById("screen");
    const { width, height } = canvas;
    const pixels = () => canvas.getContext("2d").getImageData(0, 0, width, height).data;
    const paint = () => {
        const { drawing } = JSON.parse(game.bridge.frame(0));
        new Painter(canvas).paint(drawing);
        return drawing.whole;
    };
    while (!paint()) await new Promise(requestAnimationFrame);
    const patched = pixels();
    game.bridge.resize(width, height, 1);
    paint();
    return pixels().reduce((most, value, at) => Math.max(most, Math.abs(value - patched[at])), 0);
}"""
STORAGE_FAULTS = {
    "disabled": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError") }})""",
    "full": """for (let size = 1 << 23; size; size >>= 1)
        try { localStorage.setItem(size, "x".repeat(size)) } catch {}""",
}


@pytest.mark.parametrize("puzzle", SAMPLES)
def test_a_sample_is_won_by_keyboard_at_full_speed_and_its_solution_watched(tab, puzzle):
    moves = solution(puzzle)
    tab.open_sample(puzzle)
    tab.play(moves)
    tab.expect_status(f"Solved in {len(moves)} ")
    tab.press("v")
    tab.expect_status(f"move {len(moves)} of {len(moves)}, paused")


@pytest.mark.parametrize("puzzle", SAMPLES)
def test_a_sample_is_won_by_swipes_upright_and_by_buttons_sideways(phone, puzzle):
    moves = solution(puzzle)
    phone.open_sample(puzzle)
    for move in moves:
        phone.swipe(move)
    phone.expect_status(f"Solved in {len(moves)} ")

    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.page.wait_for_selector("canvas[width='1280'][height='720']")
    phone.tap("Restart")
    phone.expect_status("Move 0")
    for move in moves:
        phone.tap(ARROWS[move])
    phone.expect_status(f"Solved in {len(moves)} ")


def test_a_link_opens_and_a_reload_resumes_instead_of_opening_it_again(new_tab, site_url):
    tab, moves = new_tab(), solution("maze")
    tab.visit(make_link(site_url, first_level("maze"), moves[0]))
    tab.expect_status("Move 1")
    tab.play(moves[1])
    tab.expect_status("Move 2")
    tab.reload()
    tab.expect_status("Move 2")

    tab.page.goto(make_link(site_url, first_level("block"), solution("block")[:3]))
    tab.expect_status("Move 3")
    assert tab.page.url == site_url


def test_levels_come_by_picker_drop_and_paste_and_leave_as_links(tab):
    tab.click("Your levels")
    with tab.page.expect_file_chooser() as picker:
        tab.click("Open")
    picker.value.set_files(SAMPLES["maze"])
    tab.expect_status("Move 0")

    carry = """text => {
        const carried = new DataTransfer();
        carried.items.add(new File([text], "dropped.txt"));
        return carried;
    }"""
    title = "<img src=x onerror=alert(1)>"
    carried = tab.page.evaluate_handle(carry, f"; {title}\n{first_level('block').text()}")
    tab.page.dispatch_event("canvas", "drop", {"dataTransfer": carried})
    tab.expect_status(r"<img src=x onerror=alert\(1\)>")

    tab.press("l")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert parse_link(link).level.title == title

    pasted = f"; Pasted tomb\n{first_level('maze').text()}"
    tab.page.evaluate("text => navigator.clipboard.writeText(text)", pasted)
    tab.press("ControlOrMeta+v")
    tab.expect_status("Pasted tomb")


def test_bad_files_are_explained_and_play_goes_on(tab, tmp_path):
    broken, huge, old = (tmp_path / name for name in ("broken.txt", "huge.txt", "old.txt"))
    broken.write_text("3\n+-+ +-+\n|M  ? |\n")
    with huge.open("wb") as file:
        file.truncate(8 * FILE_LIMIT)
    old.write_text(f"; Café\n{first_level('maze').text()}", encoding="cp1252")

    tab.open_file(broken)
    tab.expect_status(r"broken\.txt:\d")
    tab.open_file(huge)
    tab.expect_status("larger than the limit")
    tab.open_file(old)
    tab.expect_status("Café. Move 0")


@pytest.mark.parametrize("fault", STORAGE_FAULTS)
def test_it_plays_without_storage(new_tab, site_url, fault):
    tab = new_tab()
    tab.page.add_init_script(STORAGE_FAULTS[fault])
    tab.visit(site_url)
    tab.open_sample("block")
    tab.play(solution("block"))
    tab.expect_status("Solved in")
    tab.expect_status("Not saved")


@pytest.mark.parametrize("puzzle", SAMPLES)
def test_the_daily_puzzle_is_the_same_as_on_the_desktop(tab, puzzle):
    generation = Generation(daily(PUZZLES[puzzle].recipe(), "2027-01-03"))
    for _ in generation.slices():
        pass
    tab.python("""setattr(app.game.host, "today", lambda: "2027-01-03")""")
    tab.click("Daily")
    tab.click(puzzle)
    tab.python("all(iter(app.work, False))")  # without waiting for frames
    tab.expect_status("Move 0")
    assert tab.python("app.screen.level.text()") == generation.level.text()


@pytest.mark.parametrize("puzzle", SAMPLES)
def test_painting_only_what_changed_leaves_no_trail(tab, puzzle):
    tab.open_sample(puzzle)
    for move in solution(puzzle)[:-1]:
        tab.play(move)
        tab.page.wait_for_timeout(150)
    # A curve that a patch cuts is antialiased a little differently.
    assert tab.page.evaluate(GREATEST_DIFFERENCE) <= 24
