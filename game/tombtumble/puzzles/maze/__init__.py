"""The mummy maze."""

from importlib import import_module

from tombtumble.puzzles.maze.ideas import IDEAS
from tombtumble.puzzles.maze.text import read, why_not_a_title
from tombtumble.puzzles.puzzle import Puzzle

MAZE = Puzzle(
    name="maze",
    title="Mummy Maze",
    icon="maze",
    header=r"([0-9]++),*+",
    header_help="'N' for a maze",
    read=read,
    ideas=IDEAS,
    terrain=lambda maze: import_module(".terrain", __name__).MazeTerrain(maze),
    view=lambda: import_module(".view.description", __name__).VIEW,
    brushes=lambda: import_module(".brushes", __name__),
    recipe=lambda: import_module(".generator", __name__).RECIPE,
    stone_recipes=lambda: import_module(".stone_generator", __name__).RECIPES,
    why_not_a_title=why_not_a_title,
)
