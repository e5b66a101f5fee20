from random import Random
from unittest.mock import MagicMock

import pytest
from samples import level_of

from benchmarks.levels import random_maze
from tombtumble.drawing import pictures
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.maker import FADE_FRAMES, FRAME_BUDGET, PictureMaker
from tombtumble.drawing.shapes import Box, Layer, Rect, Sprite
from tombtumble.hosts.browser.encoder import Encoder
from tombtumble.puzzles.maze.view.board import MazeBoard

STEP = 0.001
SPARE_STEPS = 8
WINDOW = 500, 500


class Bench:
    """An easel whose pictures are their names, and whose every step takes a millisecond."""

    def __init__(self):
        self.now, self.absent, self.made, self.asked = 0, set(), [], set()
        self.maker = PictureMaker(self, lambda: self.now)

    def has_art(self, name):
        self.asked.add(name)
        return name not in self.absent

    def make_sprite(self, name, size):
        self.now += STEP
        yield
        self.made.append(name)
        return name

    def make_layer(self, shapes, size, scale, opaque):
        for _ in shapes:
            self.now += STEP
            yield
        return "+".join(picture for _, picture in shapes)

    def frame(self, drawing, screen="play"):
        """The alpha of each picture that is shown."""
        start = self.now
        prepared = self.maker.prepare(drawing, 1, WINDOW, screen)
        self.spent = self.now - start
        for _ in range(SPARE_STEPS):
            self.maker.work()
        return {picture: shape.alpha for shape, picture in prepared if picture and shape.alpha > 0}


def sprites(*names, side=10, alpha=1):
    return [Sprite(name, Rect(0, 0, side, side), alpha) for name in names]


def layer(parts):
    return Layer(tuple(parts), Rect(0, 0, *WINDOW), lambda: parts)


MANY = [f"part {number}" for number in range(40)]


@pytest.fixture
def bench():
    return Bench()


def test_a_new_screen_assembles_within_the_budget_with_the_smallest_pictures_first(bench):
    drawing, frames = [layer(sprites(*MANY)), *sprites("figure")], []
    for _ in range(30):
        frames.append(bench.frame(drawing))
        assert bench.spent < FRAME_BUDGET + 1.5 * STEP
    assert list(frames[1]) == ["figure"]
    alphas = [frame["+".join(MANY)] for frame in frames if len(frame) == 2]
    assert alphas[: FADE_FRAMES + 1] == [*(n / FADE_FRAMES for n in range(1, FADE_FRAMES + 1)), 1]
    assert bench.maker.whole
    assert sorted(bench.made) == sorted([*MANY, "figure"])


def test_a_screen_that_needs_few_pictures_has_them_at_once(bench):
    assert bench.frame(sprites("a", "b")) == {"a": 1, "b": 1}


def test_a_pose_that_is_first_wanted_in_play_never_blinks(bench):
    board = layer(sprites(*MANY, side=20))
    bench.frame([board])
    assert bench.frame([board, *sprites(*"abcdefghij")]) == dict.fromkeys("abcdefghij", 1)


def test_a_see_through_picture_may_come_late(bench):
    bench.frame([])
    assert bench.frame(sprites(*MANY, alpha=0.5)) == {}
    *_, last = (bench.frame(sprites(*MANY, alpha=0.5)) for _ in range(20))
    assert last == dict.fromkeys(MANY, 0.5)


def test_the_last_layer_in_a_slot_stands_in_until_the_next_is_made(bench):
    old, new = (layer(sprites(*names))._replace(slot="panel") for names in (["old"], MANY))
    for _ in range(2):
        bench.frame([old])
    frames = [bench.frame([new]) for _ in range(30)]
    assert [*dict.fromkeys(tuple(each.items()) for each in frames)] == [
        (("old", 1),),
        (("+".join(MANY), 1),),
    ]


def test_a_layer_that_hides_something_is_never_missing_or_faint(bench):
    night = layer(sprites(*MANY))._replace(blank=(0, 0, 9, 200))
    shown = set()
    for _ in range(30):
        shape, _ = bench.maker.prepare([night], 1, WINDOW, "play")[-1]
        shown.add(shape)
        bench.frame([night])
    assert shown == {Box(night.rect, night.blank), night}


def test_a_frame_for_no_screen_is_whole(bench):
    assert bench.frame(sprites(*MANY), screen=None) == dict.fromkeys(MANY, 1)
    assert bench.maker.whole


@pytest.mark.parametrize("screen", ["play", None])
def test_a_layer_waits_for_all_its_art_and_the_rest_is_painted_meanwhile(bench, screen):
    bench.absent = {"sky", "hills"}
    bench.frame([], screen)
    drawing = [layer(sprites("sky", "hills")), *sprites("figure")]
    for _ in range(3):
        assert bench.frame(drawing, screen) == {"figure": 1}
    assert bench.asked >= bench.absent
    assert not bench.maker.whole
    assert isinstance(bench.maker.prepare(drawing, 1, WINDOW, screen)[0][0], Box)
    bench.absent = set()
    *_, last = (bench.frame(drawing, screen) for _ in range(FADE_FRAMES + 1 if screen else 1))
    assert last == {"sky+hills": 1, "figure": 1}


def test_a_picture_with_no_alpha_is_made_in_spare_time(bench):
    bench.frame([])
    for _ in range(3 * len(MANY)):
        assert bench.frame(sprites(*MANY, alpha=0)) == {}
        assert bench.spent == 0
        assert bench.maker.whole
    assert bench.frame(sprites(*MANY)) == dict.fromkeys(MANY, 1)
    assert bench.spent == 0


def test_the_page_is_sent_a_layer_once_and_frees_it_when_it_is_forgotten(monkeypatch):
    monkeypatch.setattr(pictures, "LEAST_PIXELS", 20_000)  # room for one of these layers
    first, second = ([Layer(key, Rect(0, 0, 100, 100), list)] for key in "ab")
    easel = MagicMock()
    encoder, counts = Encoder(easel), []
    for drawing in (first, first, second, second, first):
        encoder.encode(drawing, 1, (1, 1))
        counts.append((easel.make_layer.call_count, easel.discard.call_count))
    assert counts == [(1, 0), (1, 0), (2, 0), (2, 1), (3, 1)]


def test_a_slow_machine_fades_a_picture_in_fewer_frames():
    def frames_to_be_whole(interval):
        bench, drawing = Bench(), [Sprite(str(n), Rect(0, 0, 9, 9)) for n in range(6)]
        frames = 0
        while not (frames and bench.maker.whole):
            bench.frame(drawing)
            bench.now += interval
            frames += 1
        return frames

    assert frames_to_be_whole(0.06) <= 4 < FADE_FRAMES < frames_to_be_whole(0.016)


def test_a_chamber_that_scrolls_lends_no_chunk_the_picture_of_another():
    maze = level_of(random_maze(Random(1), 30)).plan
    board, bench, pictures = MazeBoard(maze), Bench(), {}

    def make_layer(*_):
        for _ in range(20):
            bench.now += STEP
            yield
        return object()

    bench.make_layer = make_layer
    window = Rect(0, 0, *WINDOW)
    for column in (8, 13, 18, 23):
        for _ in range(3):
            board.aim(Camera(window, window, 1, focus=(15, column)), Shot(None))
            chunks = [each for each in board.draw(Shot(None), []) if getattr(each, "slot", None)]
            for shape, picture in bench.maker.prepare(chunks, 1, WINDOW, "play"):
                assert not picture or pictures.setdefault(picture, shape.key) == shape.key
            while bench.maker.work():
                pass
    assert len(pictures) > len(chunks)
