import pygame
from PIL import Image, ImageChops

from tombtumble.drawing import theme
from tombtumble.drawing.scenery import landscape
from tombtumble.drawing.shapes import Box, Layer, Rect, Sprite, faded
from tombtumble.hosts.desktop.painter import Painter

SIZE = 800, 450
WINDOW = Rect(0, 0, *SIZE)


def painted(drawing, frames=1, screen=None):
    surface, painter = pygame.Surface(SIZE), Painter()
    for _ in range(frames):
        painter.paint(surface, drawing, 1, screen)
        while painter.pictures.work():
            pass
    assert painter.pictures.whole
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def greatest_difference(first, second):
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


def test_a_window_settles_on_the_picture_that_an_export_has_at_once():
    drawing = [
        *landscape(WINDOW, 0),
        Sprite("scenery/glow.png", WINDOW.moved(-90, 70)),
        Layer("slabs", WINDOW.moved(50, -40), lambda: [Sprite("scenery/slabs.svg", WINDOW)]),
        Box(WINDOW, faded(theme.LAPIS, 0.3)),
    ]
    assert greatest_difference(painted(drawing), painted(drawing, 200, "title")) <= 6


def test_a_large_picture_fades_evenly_and_stays_within_its_edges():
    area = Rect(10, 10, 700, 400)
    layer = Layer("gold", area, lambda: [Box(WINDOW, theme.GOLD)], 0.5)
    assert greatest_difference(painted([layer]), painted([Box(area, faded(theme.GOLD, 0.5))])) <= 1
