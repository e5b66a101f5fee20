"""The registry of the puzzles' looks."""

from game.view.block.look import LOOK as BLOCK
from game.view.maze.look import LOOK as MAZE

LOOKS = {"maze": MAZE, "block": BLOCK}
