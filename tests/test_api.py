import doctest
import io
import pickle
import subprocess
import sys

import pytest
from PIL import Image
from samples import CASES, HOPELESS, MAZE, ROOT, SPLIT, level_of

import tombtumble
from tombtumble.files.links import make_link


def test_the_pages_examples_run(tmp_path, monkeypatch):
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert tried and not failed
    assert Image.open("solution.gif").n_frames > 10


def test_solving_loads_no_pygame():
    program = f"""import sys, tombtumble
tombtumble.solve(tombtumble.parse({MAZE!r})[0])
sys.exit("pygame" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT / "game").returncode == 0


def test_a_search_of_ones_own_agrees_with_solve_on_every_corner():
    for level in [*tombtumble.load(CASES / "corners.txt"), *tombtumble.parse(SPLIT)]:
        depth, queue = {level.start: 0}, [level.start]
        for state in queue:
            for _, after in level.successors(state):
                if after not in depth:
                    depth[after] = depth[state] + 1
                    queue.append(after)
        wins = [moves for state, moves in depth.items() if level.is_won(state)]
        assert wins == [answer for answer in [tombtumble.solve(level).answer] if answer >= 0]


def test_a_link_is_read_like_text():
    (level,) = tombtumble.parse(make_link("https://example.org/", level_of(MAZE)))
    assert str(level) == MAZE


def test_a_missing_file_is_an_input_error_that_names_it(tmp_path):
    with pytest.raises(tombtumble.InputError, match=r"gone\.txt: No such file"):
        tombtumble.load(tmp_path / "gone.txt")


def test_a_level_with_no_solution_has_no_gif(tmp_path):
    with pytest.raises(tombtumble.InputError, match="cannot be won"):
        tombtumble.parse(HOPELESS)[0].write_gif(tmp_path / "none.gif")


def test_a_level_draws_itself_in_a_notebook():
    picture = Image.open(io.BytesIO(tombtumble.parse(MAZE)[0]._repr_png_()))
    assert picture.size == (640, 480)
    assert len(picture.getcolors(1 << 24)) > 100


def test_a_level_that_was_solved_gives_the_same_answer_after_pickling():
    for level in tombtumble.parse(f"{MAZE}{SPLIT}1 4 2\nS..G"):
        answer = tombtumble.solve(level).answer
        assert tombtumble.solve(pickle.loads(pickle.dumps(level))).answer == answer > 0
