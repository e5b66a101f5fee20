"""The places, the camera and the moments in which the stage itself moves."""

from statistics import median

import pytest

from tests.puzzles.block.stage_pictures import PHONE, after, drawn, field, image, pixels, stage_of
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Rect
from tombtumble.drawing.solids.projection import RISE
from tombtumble.files.reader import read_levels
from tombtumble.puzzles.block.view.backdrop import backdrop
from tombtumble.puzzles.block.view.board import GLIDE, OVERVIEW, BlockBoard
from tombtumble.puzzles.block.view.masonry import WALL_HEIGHT
from tombtumble.puzzles.block.view.places import PLACES
from tombtumble.puzzles.block.view.script import SETTLE, TIP
from tombtumble.resources import shipped_levels

APEX = read_levels(shipped_levels("stages/08-summit.txt"))[-1].plan
SMALL = stage_of("3 5 2\n.....\nS..G.\n.....")


def luminance(colour):
    """As WCAG defines it."""
    shares = (value / 255 for value in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def is_chunk(shape):
    return isinstance(shape[0], frozenset)


def tone(picture, board, row, column, height=0):
    """The median luminance of a square's top."""
    shares = [step / 10 for step in range(1, 10)]
    points = [board.point(row + down, column + right) for down in shares for right in shares]
    rise = height * RISE * board.unit
    return median(luminance(picture.getpixel((x, y - rise))) for x, y in points)


@pytest.mark.parametrize("place", PLACES)
def test_every_wall_stands_out_from_the_floor_in_greyscale(place):
    stage = stage_of("3 11 2\n###abcdefhi\n...........\n_G________S")
    board, window = BlockBoard(stage, place), Rect(0, 0, 700, 400)
    picture = image(drawn(board, Shot(after(stage, "")), window), window)
    floor = min(tone(picture, board, 1, column) for column in range(3, 9))
    wall = max(tone(picture, board, 0, column, WALL_HEIGHT) for column in range(11))
    assert (floor + 0.05) / (wall + 0.05) >= 3


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("size", [(390, 844), (640, 360), (500, 500), (900, 200)])
def test_a_backdrop_fills_any_window_and_is_darker_than_the_floor(place, size):
    window = Rect(0, 0, *size)
    drawing = backdrop(window, place, 0)
    frame = drawing[0].rect.inset(-0.01)
    assert frame.holds((0, 0)) and frame.holds(size)
    mean = image(drawing, window).resize((1, 1)).getpixel((0, 0))
    assert luminance(mean) < luminance(PLACES[place].chequer[:3]) / 3


@pytest.mark.parametrize("place", PLACES)
def test_something_lives_in_each_place_unless_motion_is_reduced(place):
    board = BlockBoard(SMALL, place)
    drawn(board, Shot(None))
    for reduced in (False, True):
        early, late = (board.backdrop(Shot(None, 0, clock, reduced)) for clock in (1, 5.5))
        assert (early == late) == reduced
    assert board.place_name == place


def test_any_name_leads_to_a_place():
    assert {BlockBoard(SMALL, f"{number}.txt").place_name for number in range(20)} == set(PLACES)


def test_a_stage_of_ten_by_fifteen_stays_whole_on_a_phone():
    stage = field(10, 15, 2, {(0, 0): "S", (9, 14): "G"})
    board = BlockBoard(stage)
    drawn(board, Shot(after(stage, "")), PHONE)
    assert not board.followed and board.unit > 19
    assert all(PHONE.holds(board.point(row, column)) for row in (0, 10) for column in (0, 15))


def test_eight_squares_by_eight_fill_half_of_an_upright_phone():
    stage, area = field(8, 8, 2, {(0, 0): "S", (7, 7): "G"}), Rect(0, 0, 386, 600)
    left, top, right, bottom = image(
        drawn(BlockBoard(stage), Shot(after(stage, "")), area), area
    ).getbbox()
    assert right - left > 0.95 * area.width and bottom - top > 844 / 2


def test_the_void_round_a_stage_takes_no_room():
    padded = SMALL.with_rows(("_" * 15,) * 4 + tuple(f"_____{row}_____" for row in SMALL.rows))
    units = set()
    for stage in (SMALL, padded):
        board = BlockBoard(stage)
        drawn(board, Shot(after(stage, "")), PHONE)
        units.add(round(board.unit))
    assert len(units) == 1


def test_a_wide_stage_opens_whole_on_a_phone_and_glides_in():
    board, units = BlockBoard(APEX), []
    for age in (1, OVERVIEW + GLIDE / 2, OVERVIEW + GLIDE):
        picture = image(drawn(board, Shot(after(APEX, ""), age=age), PHONE), PHONE)
        assert tone(picture, board, 7, 4) > 0.4  # the floor is where `point` says
        units.append(board.unit)
        assert PHONE.holds(board.point(1.5, 3.5)) or age > 1
    assert board.followed and units[0] < units[1] < units[2] and units[2] > 38


def test_nothing_that_replaces_the_rising_squares_is_asked_for_in_the_first_frame():
    """The painter may be late with those, and on a slow machine the floor would vanish."""
    board, turn = BlockBoard(APEX), after(APEX, "")
    first, halfway, settled = (
        {shape.key for shape in drawn(board, Shot(turn, age=age), whole=True) if is_chunk(shape)}
        for age in (0.1, 0.55, 1)
    )
    assert not first and halfway >= settled > set()


def test_the_first_move_ends_the_overview():
    board = BlockBoard(APEX)
    drawn(board, Shot(after(APEX, "U"), age=0.9), PHONE)
    assert board.unit > 38


@pytest.mark.parametrize(
    ("stage", "moves", "moment", "rest"),
    [
        (SMALL, "", {"age": 0.25}, {}),
        (APEX, "", {"age": 1}, {}),
        (SMALL, "RL", {"elapsed": TIP + SETTLE / 2}, {"elapsed": 9}),
    ],
    ids=["assembling", "overview", "heavy landing"],
)
def test_reduced_motion_stills_the_stage(stage, moves, moment, rest):
    for reduced in (False, True):
        shot = Shot(after(stage, moves), clock=1, reduced_motion=reduced)
        during, later = (
            pixels(drawn(BlockBoard(stage), shot._replace(**at))) for at in (moment, rest)
        )
        assert (during == later) == reduced


def test_a_heavy_landing_dips_the_stage_and_a_light_one_does_not():
    board, heights = BlockBoard(SMALL), []
    for moves in ("", "R", "RL"):
        drawn(board, Shot(after(SMALL, moves), TIP + SETTLE / 2, clock=1))
        heights.append(board.point(0, 0)[1])
    assert heights[0] == heights[1] < heights[2]


def test_a_win_ripples_through_the_floor_unless_the_clock_is_still():
    def squares(elapsed, clock):
        drawing = drawn(BlockBoard(SMALL), Shot(after(SMALL, "RR"), elapsed, clock))
        return {shape.rect for shape in drawing if "slab" in str(shape[0]) and shape.alpha}

    assert squares(0.65, 1) != squares(0.7, 1)
    assert squares(0.65, 0) == squares(0.7, 0)
