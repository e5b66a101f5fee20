"""Open chambers of 5 x 5, given by their top rows, and how they are played and drawn."""

from samples import level_of

from tombtumble.core.model import replay
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Rect, Sprite
from tombtumble.puzzles.maze.view.board import MazeBoard

WINDOW = Rect(0, 0, 800, 600)
OPEN = "+ + + + + +"


def text_of(top, second="|         |", below=""):
    rows = ["+-+-+-+-+-+", top, OPEN, second, *[OPEN, "|         |"] * 3, "+ +-+-+-+-+"]
    return "\n".join(["5", *rows, below])


def maze_of(*rows, **named):
    return level_of(text_of(*rows, **named)).plan


def turn_of(maze, moves):
    rules = maze.rules()
    return [rules.opening, *replay(rules, rules.opening.state, moves)][-1]


def drawn(maze, moves, elapsed=9.0):
    board, shot = MazeBoard(maze), Shot(turn_of(maze, moves), elapsed)
    board.aim(Camera(WINDOW, WINDOW, 1), shot)
    return board.draw(shot, [])


def names(drawing):
    return {shape.name.removeprefix("maze/") for shape in drawing if isinstance(shape, Sprite)}
