from itertools import combinations

import pytest
from PIL import ImageStat

from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Rect
from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.export import ImagePainter
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.view import masonry
from tombtumble.puzzles.maze.view.board import MazeBoard
from tombtumble.puzzles.maze.view.description import VIEW
from tombtumble.puzzles.maze.view.places import COMMON_PLACES, HEART, PLACES, UNLIT, place_named
from tombtumble.resources import ASSETS

MAZE = read_levels("3\n+-+-+-+\n|E    |\n+ + + +\n|     |\n+ + + +\n|    M|\n+-+-+ +")[0].plan
FAR_STONE = read_levels(
    "5\n+-+-+-+-+-+\n|E        |\n+ + + + + +\n|         |\n+ + + + + +\n|        B|\n"
    "+ + + + + +\n|         |\n+ + + + + +\n|        O|\n+-+-+-+ +-+"
)[0].plan


def luminance(picture, rect):
    """As the Web Content Accessibility Guidelines define it."""
    patch = picture.crop([round(edge) for edge in (rect.x, rect.y, rect.right, rect.bottom)])
    shares = [level / 255 for level in ImageStat.Stat(patch).mean]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def painted(maze, place, size, area=None, shot=None):
    board, window, shot = MazeBoard(maze, place), Rect(0, 0, *size), shot or Shot(None)
    board.aim(Camera(area or window, window, 1), shot)
    drawing = board.backdrop(shot) + board.draw(shot, [])
    return board, ImagePainter(size).paint(drawing, 1)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("size", [4, 8])
def test_every_wall_stands_out_three_to_one_from_the_floor_on_both_sides(place, size):
    cells = Maze((*["+-" * size + "+", "| " * size + "|"] * size, "+-" * size + "+"))
    board, picture = painted(cells, place, (390, 440))

    def floor(row, column):
        return luminance(picture, Rect.around(board.point(row + 0.45, column + 0.55), 10, 10))

    def top(row, column):
        return luminance(picture, Rect.around(board.point(row - masonry.HEIGHT, column), 3, 3))

    ratios = []
    for along in range(size):
        for line in range(1, size):
            for side in (line - 1, line):
                ratios.append(contrast(top(line, along + 0.3), floor(side, along)))
                ratios.append(contrast(top(along + 0.3, line), floor(along, side)))
    assert min(ratios) >= 3


def test_rooms_are_darker_than_their_chambers_and_differ_in_colour():
    colours = []
    for place in PLACES:
        board, picture = painted(MAZE, place, (320, 180))
        floor = Rect(*board.point(0, 0), 3 * board.unit, 3 * board.unit)
        for side in (Rect(0, 0, 70, 180), Rect(250, 0, 70, 180)):
            assert luminance(picture, side) < luminance(picture, floor) / 2
        colours.append(ImageStat.Stat(picture.crop((0, 40, 70, 140))).mean)
    for one, other in combinations(colours, 2):
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) > 15


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (800, 800), (2560, 720)])
@pytest.mark.parametrize("place", ["crypt", UNLIT])
def test_a_room_covers_a_window_of_any_shape(place, size):
    board, window = MazeBoard(MAZE, place), Rect(0, 0, *size)
    board.aim(Camera(window.inset(20, 90), window, 1), Shot(None))
    for room in (board.backdrop(Shot(None))[0], VIEW.backdrop(window, place, 0)[0]):
        assert room.rect.inset(-0.01).holds((0, 0))
        assert room.rect.inset(-0.01).holds(size)


@pytest.mark.parametrize("place", PLACES)
def test_a_room_lives_unless_motion_is_reduced(place):
    board, window = MazeBoard(MAZE, place), Rect(0, 0, 1280, 720)
    board.aim(Camera(window, window, 1), Shot(None))
    moving = [board.backdrop(Shot(None, clock=clock)) for clock in (1, 2)]
    still = [board.backdrop(Shot(None, clock=clock, reduced_motion=True)) for clock in (1, 2)]
    assert moving[0] != moving[1]
    assert still[0] == still[1]
    assert all((ASSETS / "art" / sprite.name).is_file() for sprite in moving[0])


def test_any_name_finds_a_place_and_only_one_name_finds_the_dark():
    places = {place_named(f"level-{number}.txt") for number in range(100)}
    assert places == set(COMMON_PLACES.values())
    assert not any(place.unlit for place in places)
    assert place_named(UNLIT).unlit


def test_the_heart_is_found_by_its_name_and_other_names_keep_their_places():
    assert place_named("heart") is HEART
    assert [place_named(f"level-{number}.txt").name for number in range(6)] == [
        "crypt",
        "crypt",
        "crypt",
        "crypt",
        "crypt",
        "crypt",
    ]


def test_a_chamber_with_a_stone_lies_in_the_heart_unless_it_asks_for_a_real_place():
    assert MazeBoard(FAR_STONE, "mine.txt").place_name == "heart"
    assert [MazeBoard(FAR_STONE, place).place_name for place in PLACES] == list(PLACES)
    assert MazeBoard(FAR_STONE, UNLIT).place_name == "gallery"


def test_the_dark_hides_the_floor_but_no_stone_or_socket_or_shut_door():
    def seen(place):
        shot = Shot(FAR_STONE.rules().opening, 9)
        board, picture = painted(FAR_STONE, place, (400, 440), shot=shot)
        spots = (0.5, 4.5), (2.4, 4.5), (4.5, 4.5), (5.15, 3.5)
        return [luminance(picture, Rect.around(board.point(*at), 16, 16)) for at in spots]

    (dark_floor, *dark), (floor, *lit) = seen(UNLIT), seen("gallery")
    assert dark_floor < floor / 3
    assert dark == pytest.approx(lit, rel=0.1)


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_a_place_has_all_its_art_and_its_music(place):
    parts = ["floor.webp", "wall.svg", "foot.svg", *(f"mural-{n}.svg" for n in range(place.murals))]
    files = [f"art/maze/{place.name}-{part}" for part in parts]
    files += [f"art/places/{place.name}/{file}" for file in ("wide.jpg", "tall.jpg", "heap.webp")]
    files += [f"art/maze/mote-{place.motes.art}.png", f"music/{place.name}.mp3"]
    assert [file for file in files if not (ASSETS / file).is_file()] == []


@pytest.mark.parametrize("place", PLACES)
def test_a_places_art_is_small(place):
    files = (ASSETS / "art" / "places" / place).iterdir()
    assert sum(path.stat().st_size for path in files) < 300_000
