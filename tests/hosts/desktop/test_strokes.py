from math import pi

import pygame
import pytest

from tombtumble.hosts.desktop import strokes

SIZE = 100, 100
RED, GLASS = (255, 0, 0, 255), (255, 0, 0, 102)
SQUARE = [(40.3, 10.6), (88.3, 24.6), (74.3, 72.6), (26.3, 58.6)]  # tilted, with sides of 50
# How to draw each shape, and its area times its opacity.
SHAPES = {
    "polygon": (lambda on: strokes.polygon(on, SQUARE, RED), 51 * 51),
    "translucent polygon": (lambda on: strokes.polygon(on, SQUARE, GLASS), 50 * 50 * 0.4),
    "line": (lambda on: strokes.line(on, SQUARE[:2], RED, 12), 50 * 12 + pi * 36),
    "translucent line": (lambda on: strokes.line(on, SQUARE[:2] * 2, GLASS, 12), 285),
    "dot": (lambda on: strokes.line(on, SQUARE[:1], RED, 20), pi * 100),
    "disc": (lambda on: on.blit(strokes.box((60, 60), RED, 30, 0)), pi * 900),
    "ring": (lambda on: on.blit(strokes.box((60, 60), RED, 30, 10)), pi * 500),
}


def alphas(surface):
    return pygame.image.tobytes(surface, "RGBA")[3::4]


@pytest.mark.parametrize("kind", SHAPES)
def test_a_shape_has_its_true_area_and_a_smooth_edge(kind):
    (draw, area), surface = SHAPES[kind], pygame.Surface(SIZE, pygame.SRCALPHA)
    draw(surface)
    assert sum(alphas(surface)) / 255 == pytest.approx(area, rel=0.02)
    assert len(set(alphas(surface))) > 10


@pytest.mark.parametrize("kind", SHAPES)
def test_a_shape_painted_in_patches_shows_no_joins(kind):
    (draw, _), whole = SHAPES[kind], pygame.Surface(SIZE, pygame.SRCALPHA)
    patched = whole.copy()
    draw(whole)
    for corner in ((x, y) for x in range(0, 100, 10) for y in range(0, 100, 10)):
        patched.set_clip(corner, (10, 10))
        draw(patched)
    assert max(abs(a - b) for a, b in zip(alphas(whole), alphas(patched), strict=True)) <= 12


def test_opaque_neighbours_leave_no_seam():
    surface = pygame.Surface(SIZE, pygame.SRCALPHA)
    for corner in SQUARE[1::2]:
        strokes.polygon(surface, [SQUARE[0], corner, SQUARE[2]], RED)
    assert min(alphas(surface.subsurface(45, 25, 25, 35))) == 255
