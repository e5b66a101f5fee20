import math
import random
from itertools import pairwise

import pytest

from tests.puzzles.block.stage_pictures import (
    WINDOW,
    after,
    drawn,
    field,
    painted,
    pixels,
    stage_of,
)
from tombtumble.core.model import DIRECTIONS
from tombtumble.core.solid import Solid
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Layer, Line, Polygon, Rect
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.puzzles.block.pieces import BARRIER_LETTERS
from tombtumble.puzzles.block.view import legend, scenery
from tombtumble.puzzles.block.view.board import BlockBoard
from tombtumble.puzzles.block.view.emblems import glyph_of

WHITE = 255, 255, 255, 255
SPLITTER = "3 6 2\n.G..#_\nS..C..\n......\nC: splits 1,1 "
SCENES = {
    "roll": ("1 4 2\nS..G", "R", ["land"]),
    "win": ("1 4 2\nS..G", "RR", ["land", "win"]),
    "bump": ("1 4 2\nS#.G", "R", ["bump"]),
    "onto traps": ("1 4 2\nS^^G", "R", ["land-trap"]),
    "trap": ("1 5 2\nS..^G", "RR", ["land-trap", "crack", "fall"]),
    "void": ("1 5 2\nS.._G", "RR", ["fall"]),
    "ledge": ("1 4 2\nS._G", "R", ["fall"]),
    "gap under the middle": ("1 5 3\nS._.G", "R", ["fall"]),
    "bridge goes": (
        "1 4 2\nSAaG\na: bridge open\nA: soft",
        "R",
        ["land-bridge", "switch", "bridge", "fall"],
    ),
    "wall rises": ("1 4 2\nSAaG\na: wall open\nA: soft", "R", ["land", "switch", "wall", "bump"]),
    "split": (SPLITTER + "3,1", "RR", ["land", "split"]),
    "swap": (SPLITTER + "3,1", "RRX", ["swap"]),
    "join": (SPLITTER + "3,1", "RRD", ["cube", "join"]),
    "cube on a wall": (SPLITTER + "1,5", "RR", ["land", "split", "bump"]),
    "cube over void": (SPLITTER + "1,6", "RR", ["land", "split", "fall"]),
}


@pytest.mark.parametrize(("text", "moves", "sounds"), SCENES.values(), ids=SCENES)
def test_a_scene_is_short_and_makes_its_sounds(text, moves, sounds):
    stage = stage_of(text)
    board, turn = BlockBoard(stage), after(stage, moves)
    assert [sound for _, sound in board.cues(turn)] == sounds
    assert max(time for time, _ in board.cues(turn)) < board.duration(turn) < 1.2


@pytest.mark.parametrize(("text", "moves", "_"), SCENES.values(), ids=SCENES)
def test_a_scene_looks_the_same_played_backwards_and_then_rests(text, moves, _):
    stage, painter = stage_of(text), Painter()
    board, turn = BlockBoard(stage), after(stage, moves)
    shots = [Shot(turn, board.duration(turn) * share) for share in (0, 0.3, 0.55, 0.8, 1, 5)]
    forwards = [pixels(drawn(board, shot), painter) for shot in shots]
    fresh = BlockBoard(stage)
    backwards = [pixels(drawn(fresh, shot), painter) for shot in reversed(shots)]
    assert forwards == backwards[::-1]
    assert forwards[1] != forwards[0]
    assert forwards[-1] == forwards[-2]


@pytest.mark.parametrize("length", [2, 5, 20])
@pytest.mark.parametrize("move", DIRECTIONS)
def test_a_quarter_turn_ends_where_the_rules_put_the_block(length, move):
    stage = field(41, 41, length, {(20, 20): "S", (0, 0): "G"})
    before, tipped, _ = after(stage, move).beats
    body = Cuboid.at_rest(before.solids[0]).tipped(DIRECTIONS[move][::-1], math.pi / 2)
    corners = {tuple(round(value, 6) for value in corner) for corner in body.corners()}
    assert corners == set(Cuboid.at_rest(tipped.solids[0]).corners())


def test_a_block_tips_about_the_ledge_that_it_overhangs():
    hanging = Cuboid.at_rest(Solid(0, 0, 1, 3, 1)).tipped((1, 0), math.pi / 2, overhang=1)
    assert hanging.centre == pytest.approx((2.5, 0.5, 0.5))


@pytest.mark.parametrize(
    ("move", "behind", "in_front"),
    [("R", (4, 6), (6, 6)), ("L", (4, 4), (6, 4)), ("U", (4, 6), (4, 4)), ("D", (6, 6), (6, 4))],
)
def test_a_rolling_block_is_painted_between_the_walls_beside_it(move, behind, in_front):
    stage = field(11, 11, 4, {(5, 5): "S", (0, 0): "G", behind: "#", in_front: "a"})
    drawing = drawn(BlockBoard(stage), Shot(after(stage, move), 0.1))
    names = [str(shape.key) if isinstance(shape, Layer) else "" for shape in drawing]
    fixed, moving = (
        next(index for index, name in enumerate(names) if name.startswith(f"[('{wall}"))
        for wall in ("fixed_wall", "moving_wall")
    )
    block = [i for i, s in enumerate(drawing) if isinstance(s, Polygon) and s.colour[3] == 255]
    assert fixed < min(block) < max(block) < moving


def test_no_shadow_falls_on_the_void():
    stage = field(3, 6, 4, {(1, 0): "S", (2, 0): "G", (0, 1): "_", (1, 1): "_"})
    board = BlockBoard(stage)
    shadows = [shape for shape in drawn(board, Shot(after(stage, ""))) if type(shape) is Polygon]
    assert shadows
    for shadow in shadows:
        columns = [round(board.place(point)[1], 6) for point in shadow.points]
        assert max(columns) <= 1 or min(columns) >= 2


@pytest.mark.parametrize("length", [2, 9, 20])
def test_an_upright_block_at_the_back_is_not_cut_off(length):
    stage = field(4, 6, length, {(0, 5): "S", (3, 0): "G"})
    board, turn = BlockBoard(stage), after(stage, "")
    drawn(board, Shot(turn))
    x, y = board.point(0.5, 5.5)
    assert board.square_at((x, y / 2), turn) in turn.player
    assert not any(board.square_at((x + aside, -1), turn) for aside in range(-40, 40))


def test_a_huge_stage_is_followed_unless_the_whole_is_asked_for():
    stage = field(100, 100, 3, {(70, 30): "S", (0, 0): "G"})
    board, shot = BlockBoard(stage), Shot(after(stage, ""))
    assert len(drawn(board, shot)) < 200
    assert board.followed and board.unit >= 16
    assert WINDOW.inset(100).holds(board.point(70.5, 30.5))
    drawn(board, shot, whole=True)
    assert all(WINDOW.holds(board.point(row, column)) for row in (0, 100) for column in (0, 100))


def test_a_crowded_stage_takes_few_shapes_while_its_walls_move():
    chance = random.Random(1)
    marks = {(r, c): chance.choice("." * 25 + "##abcde") for r in range(25) for c in range(25)}
    marks |= {(9, 0): "S", (9, 1): ".", (9, 2): ".", (9, 3): "A", (0, 0): "G"}
    stage = field(25, 25, 2, marks)
    assert len(drawn(BlockBoard(stage), Shot(after(stage, "RR"), 0.2), Rect(0, 0, 1280, 720))) < 200


def test_place_undoes_point():
    board = BlockBoard(stage_of("1 4 2\nS..G"))
    drawn(board, Shot(None))
    assert board.place(board.point(0.25, 3.5)) == pytest.approx((0.25, 3.5))


@pytest.mark.parametrize("rows", [("_",), ("___", "___"), (".C",), ("S",), ("G#",)])
def test_an_unfinished_stage_is_drawn_with_its_whole_grid_in_view(rows):
    stage = stage_of(SPLITTER + "3,1")
    aimless = {"C": stage.switches["C"]._replace(targets=())}
    board = BlockBoard(stage._replace(switches=aimless).with_rows(rows))
    assert any(pixels(drawn(board, Shot(None))))
    assert WINDOW.holds(board.point(0, 0)) and WINDOW.holds(board.point(len(rows), len(rows[0])))


def test_an_edit_is_not_hidden_by_pictures_kept_from_before_it():
    stage, painter = stage_of("2 4 2\nS..G\n...."), Painter()
    before = pixels(drawn(BlockBoard(stage), Shot(None)), painter)
    edited = drawn(BlockBoard(stage.marked((1, 2), "^")), Shot(None))
    assert before != pixels(edited, painter) == pixels(edited)


def test_every_letter_has_a_glyph_of_its_own():
    assert len({str(glyph_of(letter)) for letter in BARRIER_LETTERS}) == len(BARRIER_LETTERS)


def test_the_legend_has_a_different_picture_for_each_piece():
    pieces = [*legend.PIECES, *legend.SQUARES]
    assert len({pixels(legend.picture(piece, Rect(0, 0, 28, 28))) for piece in pieces}) == len(
        pieces
    )


@pytest.mark.parametrize(
    "shape",
    [
        Polygon([(20, 10), (80, 10), (100, 110), (40, 110)], WHITE),
        Polygon([(40, 110), (100, 110), (80, 10), (20, 10)], (255, 255, 255, 200)),
        Line([(20, 10), (40, 110)], WHITE, 3),
        Line([(20, 10), (40, 110)], WHITE, 9),
    ],
)
def test_a_slanted_edge_is_painted_without_steps(shape):
    surface = painted([shape])
    ink = [sum(surface.get_at((x, y)).r for x in range(50)) / 255 for y in range(30, 90)]
    assert max(abs(a - b) for a, b in pairwise(ink)) < 0.35
    assert min(ink) > 2


def test_an_edited_stage_looks_as_it_would_if_it_were_new():
    dice, stage = random.Random(1), field(11, 12, 2, {(0, 0): "S", (0, 1): "G"})
    for _ in range(40):
        drawn(BlockBoard(stage), Shot(None))
        square = dice.choice((3, 4, 8, 9, 10)), dice.choice((3, 4, 8, 9, 11))  # at chunks' edges
        stage = stage.marked(square, dice.choice("#_^."))
        edited = [shape[:2] for shape in drawn(BlockBoard(stage), Shot(None))]
        scenery._kept_chunks.cache_clear()
        assert edited == [shape[:2] for shape in drawn(BlockBoard(stage), Shot(None))]
