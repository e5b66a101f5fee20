"""The rolling block."""

from importlib import import_module

from tombtumble.puzzles.block.formats import FORMATS
from tombtumble.puzzles.block.ideas import IDEAS
from tombtumble.puzzles.block.text import read, why_not_a_title
from tombtumble.puzzles.puzzle import Puzzle

BLOCK = Puzzle(
    name="block",
    title="Rolling Block",
    icon="block",
    header=r"([0-9]++)[\s,]++([0-9]++)[\s,]++([0-9]++),*+",
    header_help="'H W L' for a stage",
    read=read,
    ideas=IDEAS,
    terrain=lambda stage: import_module(".terrain", __name__).BlockTerrain(stage),
    view=lambda: import_module(".view.description", __name__).VIEW,
    brushes=lambda: import_module(".brushes", __name__),
    recipe=lambda: import_module(".generator", __name__).RECIPE,
    why_not_a_title=why_not_a_title,
    formats=FORMATS,
)
