import json

import pytest

from tombtumble.cli.main import main


def checked(capsys, tmp_path, *words):
    assert main(["generate", *words]) == 0
    path = tmp_path / "made.txt"
    path.write_text(capsys.readouterr().out)
    assert main(["check", "--json", str(path)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("puzzle", "size", "idea"),
    [
        ("maze", "5", "fight"),
        ("maze", "5", "stone-key"),
        ("block", "8x10", "cross"),
        ("block", "2x3", "sidestep"),
    ],
)
def test_a_level_needs_the_idea_that_was_asked_for(capsys, tmp_path, puzzle, size, idea):
    (level,) = checked(capsys, tmp_path, puzzle, "--size", size, "--needs", idea)
    assert idea in level["needs"]
    assert level["answer"] == len(level["moves"]) > 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("maze --classic", "a classic maze has no stone"),
        ("maze --size 4", "outside the limit of 5 to 8"),
        ("block", "stones are for mazes"),
    ],
)
def test_the_stone_is_refused_where_it_cannot_be(capsys, words, cause):
    assert main(["generate", *words.split(), "--stone"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("puzzle", "size"), [("maze", "4"), ("block", "7x9")])
def test_unsolvable_levels_are_mixed_in(capsys, tmp_path, puzzle, size):
    words = puzzle, "--size", size, "--count", "4", "--unsolvable", "2", "--classic"
    assert [level["answer"] for level in checked(capsys, tmp_path, *words)].count(-1) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("maze --needs split", "those of maze are wedge"),
        ("maze --unsolvable 2", "--count is 1"),
        ("maze --count 100001", "limit of 1 to 100,000"),
        ("maze --count 9999999999 --unsolvable 9999999999", "limit of 1 to 100,000"),
        ("maze --classic --needs monster-trap", "a classic maze has no traps"),
        ("block --classic --needs split", "no cubes"),
        ("block --classic --needs errand", "no cubes"),
        ("block --classic --needs double", "only heavy switches"),
        ("block --size 20x1 --needs sidestep", "one square wide"),
        ("block --size 3x20 --classic --needs cross", "one square wide"),
        ("block --size 2x3 --needs open", "one way through"),
    ],
)
def test_what_cannot_be_asked_is_refused(capsys, words, cause):
    assert main(["generate", *words.split()]) == 2
    assert cause in capsys.readouterr().err
