"""A finger on what is drawn, and not on the floor under it."""

from samples import MAZE, SPLIT


def tap_above(phone, row, column, squares):
    phone.page.wait_for_timeout(700)  # until the board is at rest, and a tap is no double tap
    point = f"app.screen.board.point({row}, {column})"
    x, y = phone.on_page(point)
    (lift,) = phone.on_page(f"[app.screen.board.unit * {squares}]")
    under = phone.python(f"app.screen.board.place(({x}, {y - lift}))")
    assert (int(under[0] // 1), int(under[1] // 1)) != (int(row), int(column))
    phone.page.touchscreen.tap(x, y - lift)
    return phone.python("app.screen.attempt.runs()")


def test_a_tap_on_the_hat_waits_on_the_body_does_nothing_and_on_a_cube_swaps(phone):
    phone.python(f"app.paste({MAZE!r})")
    assert tap_above(phone, 0.5, 1.5, 0.58) == ["W"]

    phone.python(f"app.paste({SPLIT!r})")
    assert tap_above(phone, 1.5, 1.5, 1.2) == [""]

    phone.python("app.paste('3 7 2\\n.......\\nS..A..G\\n.......\\nA: splits 2,1 2,5')")
    phone.play("RR")
    phone.page.wait_for_timeout(700)
    assert tap_above(phone, 1.5, 4.5, 0.75) == ["RRX"]


def test_on_a_slow_phone_one_tap_presses_one_button(phone):
    """The click comes long after the finger lifts, when the next screen's buttons are there."""
    phone.page.evaluate(
        """addEventListener("pointerup", () => {
            for (const end = performance.now() + 400; performance.now() < end; );
        })"""
    )
    phone.page.evaluate("addEventListener('click', ({ target }) => (window.clicked = true), true)")
    phone.page.evaluate("buttons.addEventListener('click', () => (window.heard = true))")
    phone.tap("Settings")
    phone.wait_for("window.clicked")
    assert phone.page.evaluate("window.heard") is None
    assert phone.python("len(app.game.stack)") == 2
