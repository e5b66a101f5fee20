import pytest
from samples import MAZE, level_of

from tombtumble.core.generate.suggestions import MOST_CHANGES, Suggestion
from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES

STAGE = "5 8 2\n________\n_S...___\n_...G.._\n___...._\n________\n"
WALLED_IN = "3\n+-+-+-+\n|E|  M|\n+-+ + +\n|     |\n+ + + +\n|     |\n+-+ +-+\n"
GAP = "4 10 2\n__________\n_S..__..._\n_...__..G_\n__________\n"


def suggested(text, **options):
    plan = level_of(text).plan
    return plan, Suggestion(plan, PUZZLES[plan.puzzle].recipe(), "seed", **options).finish()


@pytest.mark.parametrize("text", [MAZE, STAGE, WALLED_IN, GAP])
def test_a_small_change_makes_a_level_solvable_or_harder(text):
    plan, suggestion = suggested(text)
    (level,) = read_levels("\n".join(suggestion.plan.lines()))
    assert solve(level.plan.rules()).answer == suggestion.par > solve(plan.rules()).answer
    marks = zip("".join(plan.rows), "".join(level.plan.rows), strict=True)
    assert sum(old != new for old, new in marks) <= 2 * MOST_CHANGES


@pytest.mark.parametrize("text", [MAZE, STAGE])
def test_a_spoiled_level_looks_possible_and_is_not(text):
    plan, suggestion = suggested(text, spoil=True)
    assert solve(suggestion.plan.rules()).answer == -1
    assert PUZZLES[plan.puzzle].recipe().looks_possible(suggestion.plan)


@pytest.mark.parametrize("text", [WALLED_IN, GAP])
def test_a_level_that_is_plainly_cut_off_does_not_look_possible(text):
    plan = level_of(text).plan
    assert not PUZZLES[plan.puzzle].recipe().looks_possible(plan)


def test_where_nothing_can_change_nothing_is_suggested():
    assert suggested("1\n+ +\n|E|\n+-+\n")[1].plan is None
