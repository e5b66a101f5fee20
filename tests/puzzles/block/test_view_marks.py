"""All that decides a stage can be seen before the first move."""

from itertools import combinations

import pytest
from PIL import ImageChops

from tests.puzzles.block.stage_pictures import PHONE, after, drawn, field, image, pixels, stage_of
from tombtumble.core.model import DIRECTIONS, Outcome
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Box, Layer, Line, Rect
from tombtumble.drawing.solids.geometry import bounds
from tombtumble.puzzles.block.pieces import CLOSES, OPENS, TOGGLES, Effect, Switch
from tombtumble.puzzles.block.view import legend, scenery
from tombtumble.puzzles.block.view.board import BlockBoard
from tombtumble.puzzles.block.view.channels import Channels
from tombtumble.puzzles.block.view.description import VIEW
from tombtumble.puzzles.block.view.masonry import WALL_HEIGHT
from tombtumble.puzzles.block.view.wiring import Wiring

WIRED = stage_of(
    """4 7 2
S..A.aa
.......
..B.C.b
^^....G
b: bridge open
A: heavy opens a, closes b
B: soft toggles a
C: splits 2,1 4,5"""
)


def at_start(stage, window=PHONE, **shot):
    board = BlockBoard(stage)
    return board, drawn(board, Shot(after(stage, ""), **shot), window)


def pixels_that_differ_in_grey(first, second):
    greys = (image(at_start(stage)[1], PHONE).convert("L") for stage in (first, second))
    return sum(ImageChops.difference(*greys).histogram()[64:])


@pytest.mark.parametrize("in_front", ".#B")
def test_every_switch_can_be_told_from_every_other_on_a_phone_in_greyscale(in_front):
    marks = {(0, 0): "S", (9, 14): "G", (4, 7): "A", (5, 7): in_front}
    stage = field(10, 15, 2, marks | {(2, 2): "a", (2, 4): "b", (2, 6): "c"})
    opens_a = Effect(OPENS, "a")
    switches = [
        Switch("soft", (opens_a,)),
        Switch("heavy", (opens_a,)),
        *(Switch("heavy", (opens_a, Effect(verb, "b"))) for verb in (OPENS, CLOSES, TOGGLES)),
        Switch("heavy", (opens_a, Effect(OPENS, "c"))),
    ]
    stages = [stage._replace(switches={**stage.switches, "A": each}) for each in switches]
    assert min(pixels_that_differ_in_grey(*pair) for pair in combinations(stages, 2)) >= 8


@pytest.mark.parametrize("under", ".#_aA")
def test_a_splitters_target_shows_on_any_square_even_if_another_shares_it(under):
    stage = field(5, 7, 2, {(0, 0): "S", (4, 6): "G", (2, 3): under, (0, 6): "a"})
    stage = stage.marked((4, 0), "C").marked((4, 2), "D")

    def aimed(first, second):
        splitters = {"C": Switch("splits", (), first), "D": Switch("splits", (), second)}
        return stage._replace(switches={**stage.switches, **splitters})

    target = ((2, 3),)
    stages = aimed((), ()), aimed(target, ()), aimed((), target), aimed(target, target)
    assert min(pixels_that_differ_in_grey(*pair) for pair in combinations(stages, 2)) >= 8


@pytest.mark.parametrize(
    ("verbs", "result"),
    [([TOGGLES] * 2, []), ([OPENS, TOGGLES], [CLOSES]), ([TOGGLES, CLOSES], [CLOSES])],
)
def test_a_switch_shows_what_its_deeds_come_to(verbs, result):
    switch = Switch("heavy", tuple(Effect(verb, "a") for verb in verbs))
    wiring = Wiring(WIRED._replace(switches={"A": switch}))
    assert [effect.verb for effect in wiring.effects("A")] == result


@pytest.mark.parametrize("move", DIRECTIONS)
@pytest.mark.parametrize("beyond", "._")
def test_an_edge_has_a_rail_if_and_only_if_it_stops_the_block(move, beyond):
    down, right = DIRECTIONS[move]
    row, column = (2 + step * (2 if beyond == "." else 1) for step in (down, right))
    edge = [(2 + 2 * down + n * right, 2 + 2 * right + n * down) for n in range(-2, 3)]
    stage = field(5, 5, 2, dict.fromkeys(edge, beyond) | {(row, column): "S", (2, 2): "G"})
    board, drawing = at_start(stage)
    x, y = board.point(2.5 + 2.58 * down, 2.5 + 2.58 * right)
    without_block = [s for s in drawing if isinstance(s, Layer) and not isinstance(s.key, tuple)]
    at = x, y - 0.15 * board.unit
    has_rail = PHONE.holds(at) and any(image(without_block, PHONE).getpixel(at))
    assert has_rail == (after(stage, move).outcome is Outcome.REFUSED) == (beyond == ".")


def test_each_piece_says_what_it_does():
    assert dict(BlockBoard(WIRED).inspectable()) == {
        (0.5, 3.5): "This heavy switch opens the red pyramid moving wall"
        " and closes the teal ring bridge.",
        (0.5, 5.5): "The red pyramid moving wall: a heavy switch opens it"
        " and a soft switch toggles it.",
        (1.5, 0.5): "The violet star splitter sends a cube here.",
        (2.5, 2.5): "This soft switch toggles the red pyramid moving wall.",
        (2.5, 4.5): "This splitter sends the cubes to 2,1 and 4,5.",
        (2.5, 6.5): "The teal ring bridge: a heavy switch closes it.",
        (3.5, 0.5): "The trap. " + VIEW.pieces["trap"],
        (3.5, 4.5): "The violet star splitter sends a cube here.",
        (3.5, 6.5): "The goal. " + VIEW.pieces["goal"],
    }


def test_a_piece_is_found_where_it_is_drawn():
    board, _ = at_start(WIRED)
    for centre, _ in board.inspectable():
        assert board.piece_at(board.point(*centre)) == centre
    x, y = board.point(0.1, 6.5)
    assert board.piece_at((x, y - 0.6 * WALL_HEIGHT * board.unit)) == (0.5, 5.5)
    assert board.piece_at(board.point(1.5, 2.5)) is None


@pytest.mark.parametrize(
    ("pointed", "reached"),
    [
        ((0.5, 3.5), [(2.5, 6.5)]),
        ((2.5, 6.5), [(0.5, 3.5)]),
        ((2.5, 4.5), [(1.5, 0.5), (3.5, 4.5)]),
    ],
)
def test_pointing_outlines_both_ends_of_a_link(pointed, reached):
    board, drawing = at_start(WIRED, pointed=pointed)
    boxes = [bounds(s.points) for s in drawing if isinstance(s, Line) and len(s.points) == 5]
    assert all(any(box.holds(board.point(*at)) for box in boxes) for at in (pointed, *reached))


def routes(stage):
    return list(Channels(stage, Wiring(stage).each_connection()).routes.values())


def test_a_channel_keeps_to_the_floor_unless_there_is_none():
    round_the_gap, over_it = (stage_of(f"2 5 2\nSA_aG\n{row}") for row in (".....", ".._.."))
    assert routes(round_the_gap) == [[(0, 1), (1, 1), (1, 2), (1, 3), (0, 3)]]
    assert routes(over_it) == [[(0, 1), (0, 2), (0, 3)]]


def test_a_tangle_of_links_gets_no_channels():
    marks = {(0, 0): "S", (0, 2): "G", (4, 0): "A"} | {
        (r, 2 * n): "a" for r in (1, 3) for n in range(8)
    }
    assert not routes(field(5, 40, 2, marks))


def test_a_channel_is_lit_only_while_its_switch_is_pressed():
    stage = stage_of("2 8 2\nS..A...a\n.......G")
    for moves, lit in (("R", False), ("RR", True), ("RRL", False)):
        drawing = drawn(BlockBoard(stage), Shot(after(stage, moves), 9))
        assert any(isinstance(shape, Line) for shape in drawing) == lit


def test_a_distant_edit_reroutes_a_channel_in_kept_pictures():
    stage = field(3, 14, 2, {(0, 0): "S", (2, 0): "G", (1, 1): "A", (1, 13): "a"})
    drawn(BlockBoard(stage), Shot(None))
    moved = stage.marked((0, 13), "a").marked((1, 13), "_")
    edited = pixels(drawn(BlockBoard(moved), Shot(None)))
    scenery._kept_chunks.cache_clear()
    assert edited == pixels(drawn(BlockBoard(moved), Shot(None)))


@pytest.mark.parametrize("row", [0, 1])
def test_a_switch_shows_through_the_block_that_starts_in_front_of_it(row):
    marks = {(2, 2): "S", (4, 4): "G", (row, 2): "A", (4, 0): "a"}
    stage = field(5, 5, 3, marks)
    opens, closes = (
        stage._replace(switches={"A": Switch("soft", (Effect(verb, "a"),))})
        for verb in (OPENS, CLOSES)
    )
    assert pixels_that_differ_in_grey(opens, closes) >= 20


@pytest.mark.parametrize("sky", [(0, 0, 0, 255), (255, 255, 255, 255)])
def test_a_missing_bridge_shows_against_any_sky(sky):
    board, drawing = at_start(stage_of("3 5 2\n_____\nS.a.G\n_____\na: bridge closed"))
    grey = image([Box(PHONE, sky), *drawing], PHONE).convert("L")
    x, y = board.point(1.92, 2.5)
    darkest, lightest = grey.crop((x - 5, y - 5, x + 5, y + 5)).getextrema()
    assert lightest - darkest > 120


def test_a_preview_shows_ghosts_crosses_out_a_fall_and_skips_a_refusal():
    stage = stage_of("3 5 2\n..#..\n__S..\n....G")
    board, _ = at_start(stage)
    refused, fall, safe = (board.preview([after(stage, move)]) for move in "ULR")
    assert not refused
    assert fall and not any(isinstance(shape, Layer) for shape in fall)
    assert safe[0].alpha < 1 and safe[0].rect.holds(board.point(1.5, 4))


def test_ghosts_show_a_later_turn_and_the_walls_that_it_moves():
    board, _ = at_start(WIRED)
    plain, pressed = (image(board.ghosts(after(WIRED, moves)), PHONE) for moves in ("R", "RR"))
    wall = board.point(0.5, 5.5)
    assert any(plain.getpixel(board.point(0.5, 2))) and not any(plain.getpixel(wall))
    assert any(pressed.getpixel(board.point(0.5, 3.5))) and any(pressed.getpixel(wall))


def test_a_block_that_starts_lying_is_drawn_lying():
    stage = stage_of("2 5 2\n.....\nSS..G")
    board, turn = at_start(stage)[0], after(stage, "")
    assert board.square_at(board.point(1.5, 1.5), turn) in turn.player
    assert board.square_at(board.point(1.5, 2.5), turn) not in turn.player


def test_start_squares_that_make_no_block_are_marked_in_the_editor():
    stage = stage_of("1 5 3\nS...G")
    unfinished, bare = (stage.with_rows((row,)) for row in ("SS..G", "....G"))
    assert len({pixels(drawn(BlockBoard(each), Shot(None))) for each in (unfinished, bare)}) == 2


def test_all_that_the_help_explains_has_a_picture():
    assert all(any(pixels(legend.picture(name, Rect(0, 0, 28, 28)))) for name in VIEW.pieces)
