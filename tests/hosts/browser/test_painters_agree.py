import io
import json
from base64 import b64decode
from unittest.mock import MagicMock, Mock

import pygame
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from tab import KEYS, PATIENCE, SAMPLES, Tab, solution

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Layer, Line, Polygon, Rect, Sprite, Text, disc, faded
from tombtumble.hosts.browser.encoder import Encoder
from tombtumble.hosts.browser.host import PageHost
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.ui.app import App
from tombtumble.ui.host import Key

SIZE, SCALE = (300, 300), 1.5
GROUND = Box(Rect(0, 0, 200, 200), theme.PANEL)
KITE = [(20, 30), (170, 15), (120, 100), (180, 185), (30, 150)]
GLASS = faded(theme.TURQUOISE, 0.6)
FLAG = [Box(Rect(-20, 10, 200, 30), theme.GOLD), disc((30, 70), 25, GLASS)]
SHAPES = {
    "polygon": [Polygon(KITE, theme.GOLD)],
    "translucent polygon": [Polygon(KITE, GLASS)],
    "line": [Line(KITE, theme.SAND, 12), Line([(70, 90)], theme.GOLD, 30)],
    "translucent line": [Line(KITE, GLASS, 16)],
    "box": [Box(Rect(10, 10, 80, 180), theme.GOLD), Box(Rect(70, 40, 120, 100), GLASS, 40)],
    "outline": [Box(Rect(10, 10, 180, 80), theme.GOLD, 30, 8), disc((100, 145), 45, GLASS, 10)],
    "sprite": [Sprite("icons/app.svg", Rect(10, 40, 180, 120))],
    "posed sprite": [Sprite("icons/undo.svg", Rect(20, 30, 160, 140), 0.7, True, 30)],
    "text": [
        Text("Tomb", (100, 70), 56, theme.GOLD, "display", 0.5),
        Text("Café", (10, 125), 44, theme.SAND),
        Text("42", (190, 185), 56, GLASS, anchor=1),
    ],
    "zoomed layer": [Layer("flag", Rect(-15, 20, 120, 100), lambda: FLAG, zoom=1.6)],
    "nested layers": [
        Layer(
            "outer",
            Rect(30, 20, 150, 160),
            lambda: [*FLAG, Layer("inner", Rect(70, 60, 60, 120), lambda: FLAG, 0.6)],
        )
    ],
}
DISC = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" preserveAspectRatio="none">
<circle cx="100.5" cy="100.5" r="80.5" fill="gold"/></svg>"""
PAINT = """async ({ orders, message, size: [width, height] }) => {
    const build = JSON.parse(document.getElementById("build").textContent);
    const { Painter, easel } = await import(`./${build.game}/painter.js`);
    for (const [method, ...values] of orders) {
        while (easel[method](...values) === false) {
            await new Promise((resolve) => setTimeout(resolve));
        }
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    new Painter(canvas).paint(JSON.parse(message));
    return canvas.toDataURL().split(",")[1];
}"""


@pytest.fixture(scope="module")
def page(browser, site_url):
    with browser.new_context(
        viewport={"width": 360, "height": 360}, service_workers="block"
    ) as context:
        context.set_default_timeout(PATIENCE)
        tab = Tab(context.new_page())
        tab.visit(site_url)
        # The game's own frames stop, as its pictures' numbers would clash with the tests'.
        tab.page.evaluate("void (requestAnimationFrame = () => {})")
        yield tab.page


def by_canvas(page, drawing, size, scale):
    easel = MagicMock()
    message = json.dumps(Encoder(easel).encode(drawing, scale, size))
    orders = [(name, *values) for name, values, _ in easel.method_calls if "make" in name]
    png = b64decode(page.evaluate(PAINT, {"orders": orders, "message": message, "size": size}))
    return Image.open(io.BytesIO(png)).convert("RGB")


def by_pygame(drawing, size, scale):
    surface = pygame.Surface(size)
    Painter().paint(surface, drawing, scale)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def share_that_differs(first, second):
    """Blurring forgives edges that are antialiased differently, or lie a pixel apart."""
    first, second = (picture.filter(ImageFilter.BoxBlur(3)) for picture in (first, second))
    counts = ImageChops.difference(first, second).convert("L").histogram()
    return sum(counts[32:]) / sum(counts)


@pytest.mark.parametrize("kind", SHAPES)
def test_each_kind_of_shape_looks_the_same(page, kind):
    drawing = [GROUND, *SHAPES[kind]]
    reference = by_pygame(drawing, SIZE, SCALE)
    assert share_that_differs(reference, by_pygame([GROUND], SIZE, SCALE)) > 0.08
    assert share_that_differs(reference, by_canvas(page, drawing, SIZE, SCALE)) < 0.005


@pytest.mark.parametrize("puzzle", SAMPLES)
def test_a_frame_in_the_middle_of_a_move_looks_the_same(page, puzzle):
    services = Mock(stored_keys=list, stored=lambda _: None, text_width=art.text_width)
    services.matches.return_value = False
    services.edition.return_value = "{}"
    app, size = App(PageHost(services)), (1280, 720)
    app.open_bytes("sample.txt", SAMPLES[puzzle].read_bytes())
    app.key_down(Key(KEYS[solution(puzzle)[0]]))
    *_, frame = (app.frame(0.03) for _ in range(3))
    assert "Move 1" in frame.status
    reference = by_pygame(frame.drawing, size, frame.scale)
    assert share_that_differs(reference, by_canvas(page, frame.drawing, size, frame.scale)) < 0.005


def test_the_art_of_a_place_is_fetched_in_any_format(page, tmp_path, monkeypatch):
    folder = tmp_path / "art" / "places" / "test"
    folder.mkdir(parents=True)
    (folder / "disc.svg").write_text(DISC)
    monkeypatch.setattr(art, "ASSETS", tmp_path)
    page.route(
        "**/art/places/test/*",
        lambda route: route.fulfill(path=folder / route.request.url.split("/")[-1]),
    )
    source = Image.new("RGB", (600, 600))
    ImageDraw.Draw(source).ellipse((60, 60, 542, 542), "gold")
    for suffix in ("png", "jpg", "webp"):
        source.save(folder / f"disc.{suffix}")
    for file in folder.iterdir():
        drawing = [Sprite(f"places/test/{file.name}", Rect(0, 0, 700, 500))]
        for picture in (by_pygame(drawing, (700, 500), 1), by_canvas(page, drawing, (700, 500), 1)):
            assert share_that_differs(picture, source.resize((700, 500))) < 0.01, file.name
