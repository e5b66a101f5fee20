import pygame
from PIL import Image, ImageChops

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Layer, Rect, faded
from tombtumble.hosts.desktop.painter import Painter

SIZE = 800, 450
WINDOW = Rect(0, 0, *SIZE)


def painted(drawing):
    surface = pygame.Surface(SIZE)
    Painter().paint(surface, drawing, 1)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def greatest_difference(first, second):
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


def test_a_large_picture_fades_evenly_and_stays_within_its_edges():
    area = Rect(10, 10, 700, 400)
    layer = Layer("gold", area, lambda: [Box(WINDOW, theme.GOLD)], 0.5)
    assert greatest_difference(painted([layer]), painted([Box(area, faded(theme.GOLD, 0.5))])) <= 1
