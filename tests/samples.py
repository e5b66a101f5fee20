"""Levels that several tests use, and strategies that make more."""

from pathlib import Path

from hypothesis import strategies as st

from tombtumble.core.model import Level, replay
from tombtumble.files.reader import read_levels
from tombtumble.puzzles.maze.level import Maze, wall_at

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"

MAZE = """\
3
+-+-+-+
|  E  |
+ +-+G+
|K  | |
+ +-+ +
|   |M|
+-+ +-+
"""
STAGE = """\
3 12 2
############
#S..A..a..G#
############
"""
SPLIT = """\
4 15 2
....__....__...
.SA.aa..B.bb.G.
....__C...__...
....__....__...
a: bridge closed
b: bridge open
A: soft opens a
B: heavy closes a, toggles b
C: splits 1,7 3,13
"""
HOPELESS = "1 3 2\nS.G\n"


def level_of(text):
    (level,) = read_levels(text)
    return level


def last_turn(text, moves):
    rules = level_of(text).plan.rules()
    return [rules.opening, *replay(rules, rules.opening.state, moves)][-1]


def answers(folder, name):
    return [int(word) for word in (folder / f"{name}.answers").read_text().split()]


@st.composite
def mazes(draw, largest=4):
    random = draw(st.randoms(use_true_random=True))
    size = draw(st.integers(2, largest))
    last = 2 * size

    def mark(row, column):
        if row % 2 == column % 2:
            return " " if row % 2 else "+"
        wall = "-|"[row % 2]
        return wall if {row, column} & {0, last} else random.choice("      G" + wall * 3)

    grid = [[mark(row, column) for column in range(last + 1)] for row in range(last + 1)]
    squares = [(row, column) for row in range(1, last, 2) for column in range(1, last, 2)]
    pieces = ["E", *random.choices("MRSZKKT ", k=3)]
    for (row, column), piece in zip(random.sample(squares, 4), pieces, strict=True):
        grid[row][column] = piece
    along, border = random.randrange(1, last, 2), random.choice((0, last))
    row, column = random.choice(((along, border), (border, along)))
    grid[row][column] = " "
    trap = random.choice(["", f"trap: {random.randint(1, size)},1\n"])
    return "\n".join([str(size), *map("".join, grid)]) + "\n" + trap


@st.composite
def stages(draw):
    random = draw(st.randoms(use_true_random=True))
    height, width, length = random.randint(3, 4), random.randint(4, 6), random.choice((2, 2, 3))
    marks = random.choices(".#_^", [20, 1, 1, 1], k=height * width)
    for place, mark in zip(random.sample(range(len(marks)), 7), "SGABCab", strict=True):
        marks[place] = mark
    rows = ["".join(marks[first : first + width]) for first in range(0, len(marks), width)]
    legend = [
        f"a: {random.choice(('wall', 'bridge'))} {random.choice(('open', 'closed'))}",
        f"A: soft {random.choice(('opens', 'closes', 'toggles'))} a, toggles b",
    ]
    if length == 2:
        legend.append(f"C: splits 1,{random.randint(1, width)} 3,{random.randint(1, width)}")
    return "\n".join([f"{height} {width} {length}", *rows, *legend]) + "\n"


@st.composite
def stone_mazes(draw):
    """Few walls, or the stone could hardly move."""
    random = draw(st.randoms(use_true_random=True))
    maze = Maze.empty(random.randint(3, 5))
    inside = range(1, 2 * maze.size)
    sides = [(row, column) for row in inside for column in inside if row % 2 != column % 2]
    for spot in random.sample(sides, 3):
        maze = maze.marked(spot, random.choice("G" + wall_at(spot[0])))
    pieces = [
        "E",
        *random.choice(("B", "BO", "BB", "BBO", "BBOO")),
        *random.choices("MRSZKKT ", k=3),
    ]
    for square, piece in zip(random.sample(maze.find(" "), len(pieces)), pieces, strict=True):
        maze = maze.furnished(square, piece, trap=False)
    return Level(maze.marked((0, 2 * random.randrange(maze.size) + 1), " ")).text()


level_texts = mazes() | stone_mazes() | stages()
