from xml.etree import ElementTree

import pytest

from tombtumble.core.model import replay
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Box, Layer, Rect, Sprite, rgb
from tombtumble.files.reader import read_levels
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.view import legend
from tombtumble.puzzles.maze.view.board import MazeBoard
from tombtumble.puzzles.maze.view.places import PLACES, UNLIT
from tombtumble.resources import ASSETS

WINDOW = Rect(0, 0, 800, 600)
CAMERA = Camera(WINDOW, WINDOW, 1)


def chamber(top, middle, bottom, below_middle="+ + + +"):
    rows = ["3", "+-+-+-+", top, "+ + + +", middle, below_middle, bottom, "+-+-+ +"]
    return read_levels("\n".join(rows))[0].plan


def empty_hall(size):
    border, corners, row = "+-" * size + "+", "+ " * size + "+", "|" + " " * (2 * size - 1) + "|"
    return Maze((border, *[row, corners] * (size - 1), row, border))


def hall(size, explorer):
    return empty_hall(size).marked((0, 1), " ").furnished(explorer, "E", trap=False)


CHASE = chamber("|E    |", "|     |", "|    M|")
AMBUSH = chamber("|E M  |", "|     |", "|     |")
STING = chamber("|E Z  |", "|     |", "|     |")
TRAP = chamber("|E T  |", "|     |", "|     |")
KEY = chamber("|E K  |", "|     |", "|     |", "+G+ + +")
BRAWL = chamber("|E K  |", "|     |", "|  M R|", "+-+-+-+")
NEAR_EXIT = chamber("|     |", "|    E|", "|     |")
AT_EXIT = chamber("|     |", "|     |", "|    E|")
TURNS = [
    (CHASE, "W"),
    (CHASE, "U"),
    (AMBUSH, "R"),
    (AMBUSH, "W"),
    (STING, "W"),
    (TRAP, "R"),
    (KEY, "R"),
    (BRAWL, "R"),
    (NEAR_EXIT, "D"),
    (AT_EXIT, ""),
]


def turn_of(maze, moves):
    rules = maze.rules()
    return [rules.opening, *replay(rules, rules.opening.state, moves)][-1]


def frame(board, turn, elapsed=9.0, marks=(), camera=CAMERA, **shot):
    shot = Shot(turn, elapsed, **shot)
    board.aim(camera, shot)
    return board.draw(shot, list(marks))


def sprites(drawing):
    for shape in drawing:
        if isinstance(shape, Layer):
            yield from sprites(shape.shapes())
        elif isinstance(shape, Sprite):
            yield shape


def named(drawing, name):
    return [shape for shape in drawing if isinstance(shape, Sprite) and name in shape.name]


def comparable(drawing):
    return [(shape.key, shape.rect) if isinstance(shape, Layer) else shape for shape in drawing]


def square_of(board, sprite):
    return tuple(map(int, board.place(sprite.rect.centre)))


@pytest.mark.parametrize("place", [*PLACES, UNLIT])
@pytest.mark.parametrize(("maze", "moves"), TURNS)
def test_every_frame_uses_art_that_exists(maze, moves, place):
    board, turn = MazeBoard(maze, place), turn_of(maze, moves)
    drawing = [s for n in range(21) for s in frame(board, turn, board.duration(turn) * n / 20)]
    layers = {shape.key: shape for shape in drawing if isinstance(shape, Layer)}
    names = {sprite.name for sprite in [*named(drawing, ""), *sprites(layers.values())]}
    assert [name for name in names if not (ASSETS / "art" / name).is_file()] == []


@pytest.mark.parametrize(("maze", "moves"), TURNS)
def test_a_frame_does_not_depend_on_those_before_it(maze, moves):
    board, turn = MazeBoard(maze), turn_of(maze, moves)
    frame(board, turn)
    assert comparable(frame(board, turn, 0.1)) == comparable(frame(MazeBoard(maze), turn, 0.1))


@pytest.mark.parametrize(("maze", "moves"), TURNS)
def test_a_turn_moves_at_once_and_rests_from_its_duration(maze, moves):
    board, turn = MazeBoard(maze), turn_of(maze, moves)
    assert comparable(frame(board, turn, 0)) != comparable(frame(board, turn, 1 / 60))
    assert comparable(frame(board, turn, board.duration(turn))) == comparable(frame(board, turn))


def test_an_ordinary_turn_takes_half_a_second_and_less_with_no_monsters():
    assert MazeBoard(CHASE).duration(turn_of(CHASE, "W")) == pytest.approx(0.5, abs=0.05)
    assert MazeBoard(KEY).duration(turn_of(KEY, "D")) < 0.2


def test_a_mummy_stands_still_between_its_two_lurches():
    board, turn = MazeBoard(CHASE), turn_of(CHASE, "W")
    second_lurch = board.cues(turn)[-1][0]
    early, late = (named(frame(board, turn, second_lurch - t), "mummy-body") for t in (0.04, 0.01))
    assert early == late
    assert square_of(board, early[0]) == (2, 1)


@pytest.mark.parametrize(
    ("maze", "moves", "sounds"),
    [
        (CHASE, "U", "bump"),
        (CHASE, "W", "shuffle shuffle"),
        (STING, "W", "skitter caught"),
        (TRAP, "R", "step trap"),
        (BRAWL, "R", "step key gate shuffle fight"),
        (NEAR_EXIT, "D", "step win"),
        (AT_EXIT, "", "win"),
    ],
)
def test_sounds_follow_the_beats(maze, moves, sounds):
    assert [name for _, name in MazeBoard(maze).cues(turn_of(maze, moves))] == sounds.split()


@pytest.mark.parametrize(
    ("maze", "moves", "evidence"),
    [(AMBUSH, "W", "explorer-wrapped"), (STING, "W", "explorer-stung"), (TRAP, "R", "pit")],
)
def test_the_last_picture_of_a_loss_shows_what_happened(maze, moves, evidence):
    assert named(frame(MazeBoard(maze), turn_of(maze, moves)), evidence)


def test_the_loser_of_a_fight_is_gone():
    drawing = frame(MazeBoard(BRAWL), turn_of(BRAWL, "R"))
    assert named(drawing, "white-mummy")
    assert not named(drawing, "red-mummy")


def test_the_gate_starts_to_slide_when_the_key_is_trodden_on():
    board, turn = MazeBoard(KEY), turn_of(KEY, "R")
    trodden = next(time for time, name in board.cues(turn) if name == "key")
    start, before, after = (
        [shape.key for shape in frame(board, turn, time) if isinstance(shape, Layer)]
        for time in (0, trodden, trodden + 0.05)
    )
    assert start == before != after


def test_reduced_motion_has_no_flicker_and_no_dust():
    board, turn = MazeBoard(AMBUSH), turn_of(AMBUSH, "W")
    first, second = (
        frame(board, turn, 0.6, clock=clock, reduced_motion=True) for clock in (1, 2.3)
    )
    assert comparable(first) == comparable(second)
    assert named(frame(board, turn, 0.6), "dust")
    assert not named(first, "dust")


def test_the_preview_crosses_out_losing_steps_and_leaves_out_refused_ones():
    board = MazeBoard(TRAP)
    frame(board, None)
    marks = board.preview([turn_of(TRAP, move) for move in "UDLRW"])
    assert [square_of(board, cross) for cross in named(marks, "cross")] == [(0, 1)]
    assert named(marks, "tag-down")
    assert not named(marks, "tag-up")


def test_the_preview_puts_a_ghost_where_the_mummy_would_stop():
    board = MazeBoard(CHASE)
    frame(board, None)
    marks = board.preview([turn_of(CHASE, "W")])
    assert ghosts_in(board, marks) == {("M", (2, 0))}


def ghosts_in(board, drawing):
    ghosts = (shape for shape in drawing if isinstance(shape, Layer) and shape.key[0] == "ghost")
    return {(ghost.key[1], square_of(board, ghost)) for ghost in ghosts}


def test_the_preview_has_a_ghost_of_the_explorer_for_each_step():
    board = MazeBoard(KEY)
    frame(board, None)
    marks = board.preview([turn_of(KEY, move) for move in "UDLRW"])
    assert ghosts_in(board, marks) == {("E", (1, 0)), ("E", (0, 1))}


def test_ghosts_show_only_what_a_later_turn_changes():
    board = MazeBoard(BRAWL)
    frame(board, turn_of(BRAWL, ""))
    assert ghosts_in(board, board.ghosts(turn_of(BRAWL, "R"))) == {("E", (0, 1))}
    board = MazeBoard(KEY)
    frame(board, turn_of(KEY, ""))
    assert named(board.ghosts(turn_of(KEY, "RR")), "gate-opens")
    assert not named(board.ghosts(turn_of(KEY, "D")), "gate-opens")


def test_each_monster_shows_its_first_axis_and_each_gate_its_key():
    board = MazeBoard(BRAWL)
    drawing = frame(board, turn_of(BRAWL, ""))
    assert [square_of(board, badge) for badge in named(drawing, "first-LR")] == [(2, 1)]
    assert [square_of(board, badge) for badge in named(drawing, "first-UD")] == [(2, 2)]
    assert len(named(frame(MazeBoard(KEY), None), "gate-lock")) == 1


@pytest.mark.parametrize("pointed", [(0.5, 1.5), (2, 0.5)])
def test_pointing_at_a_key_or_its_gate_rings_both(pointed):
    board = MazeBoard(KEY)
    drawing = frame(board, None, pointed=pointed)
    rings = [shape.rect.centre for shape in drawing if isinstance(shape, Box) and shape.outline]
    places = {tuple(round(along, 1) for along in board.place(centre)) for centre in rings}
    assert places == {(0.5, 1.5), (2, 0.5)}


def test_pointing_at_a_monster_counts_its_steps_along_its_first_axis():
    board = MazeBoard(CHASE)
    steps = named(frame(board, None, pointed=(2.5, 2.5)), "step.svg")
    assert [square_of(board, step) for step in steps] == [(2, 1), (2, 1), (2, 3), (2, 3)]


def test_pieces_are_found_where_the_turn_has_left_them():
    board = MazeBoard(CHASE)
    frame(board, turn_of(CHASE, "W"))
    [(centre, sentence)] = board.inspectable()
    assert centre == board.piece_at(board.point(1.9, 0.5)) == (2.5, 0.5)
    assert sentence.startswith("White mummy at 3,1. Takes two steps")
    assert board.piece_at(board.point(2.5, 2.5)) is None


def test_the_explorers_hat_is_part_of_the_player():
    board, turn = MazeBoard(KEY), turn_of(KEY, "D")
    [head] = named(frame(board, turn), "explorer-head")
    assert (
        board.square_at((head.rect.centre[0], head.rect.y + head.rect.height / 6), turn)
        in turn.player
    )
    assert board.square_at(board.point(1.5, 1.5), turn) not in turn.player


def test_each_beat_ends_in_order_within_the_turn():
    board, turn = MazeBoard(CHASE), turn_of(CHASE, "W")
    first, second, third = board.beat_ends(turn)
    assert 0 < first < second < third <= board.duration(turn)


def test_the_figures_drop_in_unless_motion_is_reduced():
    board, turn = MazeBoard(BRAWL), turn_of(BRAWL, "")

    def explorer(**shot):
        return named(frame(board, turn, **shot), "explorer")

    assert [part.alpha for part in explorer(age=0)] == [1] * len(explorer())
    assert explorer(age=0.2) != explorer(age=0.5) == explorer()
    still = frame(board, turn, age=0, reduced_motion=True)
    assert comparable(still) == comparable(frame(board, turn, age=0.6))


@pytest.mark.parametrize(
    ("maze", "sound", "delay"), [(KEY, "gate", 0.165), (BRAWL, "fight", 0.025)]
)
def test_a_blow_shakes_the_chamber_unless_motion_is_reduced(maze, sound, delay):
    board, turn = MazeBoard(maze), turn_of(maze, "R")
    time = next(time for time, name in board.cues(turn) if name == sound) + delay
    at_rest = frame(board, turn)[1].rect
    assert frame(board, turn, time)[1].rect != at_rest
    assert frame(board, turn, time, reduced_motion=True)[1].rect == at_rest


def test_marks_lie_under_the_figures():
    mark = Box(Rect(0, 0, 9, 9), rgb(0xFF0000))
    drawing = frame(MazeBoard(CHASE), None, marks=[mark])
    assert drawing.index(mark) < drawing.index(named(drawing, "explorer")[0])


def test_an_edit_repaints_the_scenery_only_if_it_changes_it():
    def scenery(maze):
        return frame(MazeBoard(maze), None)[1].key

    assert scenery(CHASE) == scenery(CHASE.furnished((1, 1), "S", trap=False))
    assert scenery(CHASE) != scenery(CHASE.marked((1, 2), "|"))
    assert scenery(CHASE) != scenery(CHASE.furnished((0, 0), "E", trap=True))


@pytest.mark.parametrize("size", [1, 2, 40])
def test_an_unfinished_maze_is_drawn(size):
    assert named(sprites(frame(MazeBoard(empty_hall(size)), None)), "flagstone")


def test_ten_squares_fit_whole_on_a_phone():
    phone, board = Rect(0, 0, 360, 480), MazeBoard(hall(10, (5, 5)))
    frame(board, None, camera=Camera(phone, phone, 3))
    assert not board.followed
    assert board.unit > 26
    assert phone.holds(board.point(0, 0))
    assert phone.holds(board.point(10, 10))


def test_a_large_maze_is_followed_unless_the_camera_asks_for_the_whole():
    maze = hall(40, (20, 25))
    board = MazeBoard(maze)
    frame(board, turn_of(maze, ""))
    assert board.followed
    assert board.point(20.5, 25.5) == pytest.approx(WINDOW.centre, abs=1)
    frame(board, turn_of(maze, ""), camera=CAMERA._replace(whole=True))
    assert WINDOW.holds(board.point(0, 0))
    assert WINDOW.holds(board.point(40, 40))


def test_squares_are_whole_pixels_and_place_undoes_point():
    board = MazeBoard(CHASE)
    frame(board, None, camera=CAMERA._replace(scale=1.25))
    assert board.unit * 1.25 == pytest.approx(round(board.unit * 1.25))
    assert board.place(board.point(1.5, 2.25)) == pytest.approx((1.5, 2.25))


@pytest.mark.parametrize("piece", [*legend.FIGURES, "trap", "key", "wall", "exit", "floor"])
def test_the_legend_uses_art_that_exists(piece):
    names = {sprite.name for sprite in sprites(legend.picture(piece, Rect(0, 0, 48, 48)))}
    assert names
    assert all((ASSETS / "art" / name).is_file() for name in names)


def test_every_svg_stretches_to_any_size():
    roots = [ElementTree.parse(path).getroot() for path in (ASSETS / "art/maze").glob("*.svg")]
    assert {root.get("preserveAspectRatio") for root in roots} == {"none"}
    assert all(root.get("viewBox") and not root.get("width") for root in roots)


def test_the_figures_that_a_move_shows_are_wanted_soon():
    board = MazeBoard(CHASE)
    frame(board, turn_of(CHASE, ""))
    asked = {sprite.name for sprite in board.wanted_soon(Shot(turn_of(CHASE, "")))}
    for move in "UDLR":
        shown = named(frame(board, turn_of(CHASE, move), elapsed=0.05), "explorer")
        assert shown and {sprite.name for sprite in shown} <= asked


GUARDED = read_levels(
    "4\n+-+-+-+-+\n|M|R|S|Z|\n+-+-+-+-+\n|       |\n+ + + + +\n|    E   \n+ + + + +\n"
    "|       |\n+-+-+-+-+"
)[0].plan


@pytest.mark.parametrize("place", ["capstone", UNLIT])
def test_in_the_finale_each_guardian_ends_asleep_on_its_square(place):
    board, turn = MazeBoard(GUARDED, place), turn_of(GUARDED, "R")
    awake, last = frame(board, turn), frame(board, turn, board.duration(turn), finale=True)
    assert len(named(awake, "first-")) == 4
    assert not named(awake, "asleep")
    assert [square_of(board, face) for face in named(last, "asleep")] == [(0, n) for n in range(4)]
    assert not named(last, "first-") + named(last, "eye-") + named(last, "glad")
    assert all((ASSETS / "art" / sprite.name).is_file() for sprite in named(last, ""))
    assert comparable(last) == comparable(frame(board, turn, 99, finale=True))


@pytest.mark.parametrize(("reduced_motion", "heights"), [(False, 4), (True, 1)])
def test_a_guardian_sinks_by_degrees_unless_motion_is_reduced(reduced_motion, heights):
    board, turn = MazeBoard(GUARDED), turn_of(GUARDED, "R")
    times = [board.duration(turn) - left for left in (0.7, 0.5, 0.3, 0)]
    frames = [frame(board, turn, t, finale=True, reduced_motion=reduced_motion) for t in times]
    heads = [named(each, "white-mummy-head-asleep")[0].rect.y for each in frames]
    assert heads == sorted(heads)
    assert len(set(heads)) == heights


@pytest.mark.parametrize(("maze", "moves"), [(CHASE, "W"), (AMBUSH, "W")])
def test_the_finale_changes_only_a_win(maze, moves):
    board, turn = MazeBoard(maze), turn_of(maze, moves)
    assert comparable(frame(board, turn, finale=True)) == comparable(frame(board, turn))
