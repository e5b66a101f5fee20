"""Scenes arrive whole, and pictures are made once."""

import pytest

from tombtumble.core.model import LATER
from tombtumble.drawing import compositor, maker
from tombtumble.drawing.compositor import Compositor
from tombtumble.drawing.shapes import Box, Layer, Rect, Sprite

WINDOW, SQUARE = (100, 100), Rect(10, 10, 10, 10)


class Easel:
    def __init__(self):
        self.late, self.asked, self.made, self.now = set(), set(), [], 0

    def make_sprite(self, name, size):
        self.asked.add(name)
        self.made += [] if name in self.late else [name]
        return None if name in self.late else name

    def make_layer(self, shapes, size, scale, opaque):
        self.made.append("+".join(picture for _, picture in shapes))
        return self.made[-1]


@pytest.fixture
def easel():
    return Easel()


@pytest.fixture
def screen(easel):
    return Compositor(easel, lambda: easel.now)


def layer(*names, rect=SQUARE, minor=False):
    return Layer(names, rect, lambda: [Sprite(name, SQUARE) for name in names], minor=minor)


def painted(screen, drawing):
    patches = screen.patches(drawing, 1, WINDOW)
    return [picture or type(shape) for _, shapes in patches for shape, picture in shapes]


def test_a_scene_is_painted_whole_at_once_and_then_not_again(screen, easel):
    assert painted(screen, [Sprite("floor", SQUARE), layer("a", "b")]) == ["floor", "a+b"]
    assert painted(screen, [Sprite("floor", SQUARE), layer("a", "b")]) == []
    assert painted(screen, [Sprite("floor", SQUARE), layer("a", "b", rect=SQUARE.moved(50, 0))])
    assert easel.made == ["floor", "a", "b", "a+b"]


def test_the_last_scene_stays_until_all_the_art_of_the_next_is_here(screen, easel):
    painted(screen, [Sprite("old", SQUARE)])
    easel.late, scene = {"a", "c"}, [layer("a", "b"), Sprite("c", SQUARE)]
    assert (painted(screen, scene), screen.holding) == ([], True)
    assert easel.late <= easel.asked
    easel.late = set()
    assert (painted(screen, scene), screen.whole) == (["a+b", "c"], True)


def test_art_that_does_not_come_is_done_without_until_it_does(screen, easel):
    easel.late, scene = {"room"}, [Sprite("room", Rect(0, 0, *WINDOW)), layer("board")]
    assert painted(screen, scene) == []
    easel.now = compositor.PATIENCE
    assert painted(screen, scene) == [Box, "board"]
    assert (painted(screen, scene), screen.has_more) == ([], False)
    easel.late = set()
    assert painted(screen, scene) == ["room", "board"]


def test_minor_pictures_hold_up_no_scene_and_come_one_a_frame(screen, easel):
    cards = [layer(name, rect=SQUARE.moved(20 * n, 0), minor=True) for n, name in enumerate("ab")]
    frames = []
    while not frames or screen.has_more:
        frames.append(set(painted(screen, [Sprite("page", Rect(0, 0, *WINDOW)), *cards])) - {Box})
    assert frames == [{"page"}, {"page", "a"}, {"page", "a", "b"}]


def test_pictures_are_made_ahead_one_in_each_slice(screen, easel):
    easel.late, counts = {"b"}, [0]
    for result in screen.pictures.make_ahead([layer("a", "b")], 1):
        counts.append(len(easel.made))
        easel.late -= {"b"} if result == LATER else set()
    assert painted(screen, [layer("a", "b")]) == ["a+b"]
    assert easel.made == ["a", "b", "a+b"]
    assert set(counts) == {0, 1, 2, 3}


def test_old_pictures_are_forgotten_but_not_those_on_show(screen, easel, monkeypatch):
    monkeypatch.setattr(maker, "LEAST_PIXELS", 0)
    floor = Sprite("floor", SQUARE)
    for number in range(100):
        painted(screen, [floor, Sprite(str(number), SQUARE)])
    assert screen.pictures.has(floor, 1)
    assert not screen.pictures.has(Sprite("0", SQUARE), 1)
