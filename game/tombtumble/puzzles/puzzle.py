"""All that the rest of the game knows of a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from tombtumble.core.model import Plan
from tombtumble.core.solver.ideas import Idea
from tombtumble.core.source import Mistake, OutsideFormat, TextLine

if TYPE_CHECKING:
    from tombtumble.core.editing import Brushes
    from tombtumble.core.generate.generator import Recipe
    from tombtumble.core.terrain import Terrain
    from tombtumble.drawing.puzzle_view import PuzzleView

# A reader takes the header's numbers, the header and the lines below it. It adds to the mistakes,
# and gives the plan, if there is enough of one, and the number of lines that were the level's.
Reader = Callable[[list[int], TextLine, list[TextLine], list[Mistake]], tuple[Plan | None, int]]


class Puzzle(NamedTuple):
    """The terrain, view, brushes and recipe load on first use, so that `solve` starts quickly."""

    name: str  # as `Plan.puzzle` gives it
    header: str  # a regular expression for a level's first line, with a group for each number
    header_help: str
    read: Reader
    ideas: tuple[Idea, ...]
    terrain: Callable[[Any], Terrain]  # from a plan
    view: Callable[[], PuzzleView]
    brushes: Callable[[], Brushes]
    recipe: Callable[[], Recipe]
    # Given text between levels, and the plan above it if that is this puzzle's.
    why_not_a_title: Callable[[str, Any], str | None] = lambda text, above: None
    stone_recipes: Callable[[], tuple[Recipe, ...]] = tuple  # for one stone, and for two
    formats: tuple[OutsideFormat, ...] = ()
    # The title screen shows these, and so need not load the view.
    title: str = "Puzzle"
    icon: str = "play"

    def recipes(self) -> tuple[Recipe, ...]:
        """By the number of stones."""
        return self.recipe(), *self.stone_recipes()
