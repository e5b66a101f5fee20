"""The climb counts states as effort, so a change to the search can change the daily puzzle."""

import pytest

from tombtumble.core.generate import generator
from tombtumble.core.generate.suggestions import Suggestion
from tombtumble.puzzles import PUZZLES
from tombtumble.session.play.progress import fingerprint


@pytest.mark.parametrize(
    ("puzzle", "day", "level"),
    [
        ("maze", "2027-01-04", "8ad220fd"),
        ("maze", "2027-01-06", "2ed5861f"),
        ("maze", "2027-01-09", "72edf76c"),
        ("maze", "2027-01-10", "19821aa5"),
        ("block", "2027-01-04", "a89c0e10"),
        ("block", "2027-01-06", "62deb910"),
        ("block", "2027-01-09", "fa4b20f0"),
        ("block", "2027-01-10", "e3d8ea58"),
    ],
)
def test_a_day_keeps_its_puzzle(puzzle, day, level):
    request = generator.daily(PUZZLES[puzzle].recipe(), day)
    assert fingerprint(generator.Generation(request).finish().level.plan).startswith(level)


@pytest.mark.parametrize(
    ("puzzle", "difficulty", "level", "spoiled"),
    [
        ("maze", "Easy", "505d4769", "bb855d22"),
        ("maze", "Hard", "7632adef", "adfaac2a"),
        ("block", "Easy", "53cc221f", "034310c1"),
        ("block", "Hard", "79ac5118", "82d4c2c6"),
    ],
)
def test_a_seed_keeps_its_level_and_its_unsolvable_twin(puzzle, difficulty, level, spoiled):
    recipe = PUZZLES[puzzle].recipe()
    plan = generator.Generation(generator.endless(recipe, difficulty, "1")).finish().level.plan
    assert fingerprint(plan).startswith(level)
    assert fingerprint(Suggestion(plan, recipe, "1", spoil=True).finish().plan).startswith(spoiled)
