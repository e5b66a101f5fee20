import doctest
import io
import pickle
import pydoc
import subprocess
import sys

import pytest
from PIL import Image, ImageSequence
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


def test_a_step_tells_its_outcome():
    (level,) = tombtumble.parse("1 6 2\n__S..G")
    assert level.step(level.start, "u") == ("refused", level.start)
    outcome, lost = level.step(level.start, "L")
    assert (outcome, [*level.successors(lost)], tombtumble.solve(level, lost).answer) == (
        "lost",
        [],
        -1,
    )
    outcome, won = level.step(level.step(level.start, "R")[1], "R")
    assert (outcome, level.describe(won).won, level.squares(won)) == ("won", True, [level.goal])
    assert level.picture(won, (160, 120)) != level.picture(size=(160, 120))
    with pytest.raises(ValueError, match="not one move"):
        level.step(level.start, "W")


def test_the_stone_is_described():
    level = tombtumble.load("@weight")[1]
    (stone,) = level.describe(level.start).stone
    tiles = [level.tile((row, column)) for row in range(7) for column in range(7)]
    assert (level.tile(stone), tiles.count("socket"), tiles.count("outside")) == ("floor", 1, 24)


def test_the_public_names_can_be_found_and_a_list_is_refused_plainly():
    assert {"load", "solve", "record", "generate", "searches"} <= set(dir(tombtumble))
    assert "record(level" in pydoc.render_doc(tombtumble, renderer=pydoc.plaintext)
    with pytest.raises(TypeError, match=r"solve\(load\(path\)\[0\]\)"):
        tombtumble.solve(tombtumble.load("@judge-mummy"))


def test_generating_keeps_within_the_moves_asked_for():
    for puzzle in ("maze", "block"):
        levels = tombtumble.generate(puzzle, count=2, min_moves=5, max_moves=7)
        assert [5 <= tombtumble.solve(level).answer <= 7 for level in levels] == [True, True]
    with pytest.raises(tombtumble.InputError, match="at least 9 moves and at most 3"):
        tombtumble.generate("maze", min_moves=9, max_moves=3)


def test_a_gif_plays_wasteful_moves_to_their_end_with_time_to_read(tmp_path):
    (level,) = tombtumble.parse(MAZE)
    lengths = []
    for moves in ("R", "RLLDDR"):
        level.write_gif(tmp_path / "x.gif", size=(160, 120), moves=moves)
        times = [x.info["duration"] for x in ImageSequence.Iterator(Image.open(tmp_path / "x.gif"))]
        lengths.append(len(times))
    assert lengths[1] > 4 * lengths[0]
    assert max(times[:-1]) > 6000  # the caption of the mistake has some thirty words
