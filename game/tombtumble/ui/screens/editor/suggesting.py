"""Make solvable and Make harder: a small change from the generator, to keep or to undo."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

from tombtumble.core.editing import Spot
from tombtumble.core.generate.suggestions import Suggestion
from tombtumble.core.model import Plan
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.game import Game
from tombtumble.ui.widgets.dialogs import wait_for


class Offer(NamedTuple):
    plan: Plan
    spots: list[Spot]  # what it changes
    words: str
    refused: tuple[Plan, ...]  # those that were offered before it


def suggest(
    game: Game, plan: Plan, refused: tuple[Plan, ...], then: Callable[[Offer], None]
) -> None:
    puzzle = PUZZLES[plan.puzzle]
    job = Suggestion(plan, puzzle.recipe(), str(random.randrange(10**6)), avoid=refused)

    def finish(_: None) -> None:
        if (par := job.first_par) is None:
            game.notify("This level is too large to try changes on.")
        elif job.plan is None:
            other = "other " if refused else ""
            game.notify(f"No {other}small change helped this time. Another try may find one.")
        else:
            gain = f"raises par from {par} to" if par >= 0 else "makes it solvable, with par"
            spots = puzzle.brushes().differences(plan, job.plan)
            then(Offer(job.plan, spots, f"The marked change {gain} {job.par}.", refused))

    wait_for(game, "Trying changes", job.slices(), lambda: (job.progress, ""), finish)
