import csv
import json
from pathlib import Path

import pytest
from PIL import Image
from samples import HOPELESS, MAZE, STAGE

from tombtumble.cli.main import main

SUBMISSION = """
import os
from tombtumble.searches import bfs

def noisy(level):
    print("hello")
    os.write(1, b"{")
    return list(bfs(level) or "") or None

def picky(level):
    while level.puzzle == "maze":
        pass
    return bfs(level)

def crashes(level): return 1 / 0
def dies(level): os._exit(3)
def asks(level): return input()
def counts(level): return 4
def gives_up(level): return None
def runs_on(level): return (bfs(level) or "") + "U"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("levels.txt").write_text(f"; =1+1\n{MAZE}{STAGE}{HOPELESS}")
    Path("ada.py").write_text(SUBMISSION)


def rows(capfd, *words):
    assert main(["compare", "levels.txt", "--json", *words]) == 0
    return [json.loads(line) for line in capfd.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("function", "verdicts", "why"),
    [
        ("noisy", "optimal optimal optimal", ""),
        ("picky", "timeout optimal optimal", "no answer in 1 s"),
        ("crashes", "error error error", "ZeroDivisionError: division by zero (line 15)"),
        ("dies", "error error error", "its process ended with no answer"),
        ("counts", "error error error", "a string of moves or None, not int"),
        ("missing", "error error error", "ada.py has no function 'missing'"),
        ("asks", "error error error", "Error"),
        ("gives_up", "wrong wrong optimal", "it found no win, but there is one in 4"),
        ("runs_on", "wrong wrong wrong", "the moves go on after the win, with 1 more"),
    ],
)
def test_a_submission_costs_only_its_own_levels(capfd, function, verdicts, why):
    marked = rows(capfd, "--algorithm", f"ada.py:{function}", "--timeout", "1")
    assert [row["verdict"] for row in marked] == verdicts.split()
    assert why in marked[0]["why"]
    assert not Path("__pycache__").exists()


def test_where_workers_are_spawned_it_is_the_same(capfd, monkeypatch):
    monkeypatch.setattr("tombtumble.cli.marking.trials.FORKS", False)
    marked = rows(capfd, "--algorithm", "ada.py:noisy")
    assert (marked[0]["length"], marked[0]["expanded"]) == (4, 9)


def test_the_five_come_as_a_spreadsheet_and_a_chart(capfd):
    assert main(["compare", "levels.txt", "--csv", "--out", "chart.png"]) == 0
    table = list(csv.DictReader(capfd.readouterr().out.splitlines()))
    assert [row["algorithm"] for row in table[:5]] == ["bfs", "dfs", "iddfs", "greedy", "astar"]
    assert (len(table), table[0]["title"]) == (15, "'=1+1")
    assert Image.open("chart.png").width == 1440


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("compare levels.txt --algorithm dijkstra", "there is no search 'dijkstra'"),
        ("compare levels.txt --algorithm bob.py:search", "bob.py: No such file"),
        ("compare @nothing", "`tombtumble levels` lists them"),
        ("demo levels.txt --algorithm ada.py:crashes --out x.png", "division by zero (line 15)"),
        ("demo levels.txt --algorithm bfs dfs astar --out x.png", "a race is between two"),
    ],
)
def test_bad_usage_is_named(capfd, words, message):
    assert main(words.split()) == 2
    assert message in capfd.readouterr().err


def test_a_link_cannot_name_a_file_to_run(capfd):
    main(["link", "levels.txt", "--algorithm", "dfs"])
    link = capfd.readouterr().out.strip().replace("=dfs", "=ada.py:noisy")
    assert main(["demo", link, "--out", "x.png"]) == 2
    assert "there is no search 'ada.py:noisy'" in capfd.readouterr().err


def test_answers_may_be_moves_alone_and_are_marked_as_json(capfd):
    Path("answers.txt").write_text("Case 1: left, down, down, right\nRRRRR\n")
    assert main(["verify", "levels.txt", "--answers", "answers.txt", "--json"]) == 1
    marked = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    assert [(row["verdict"], row["given"]) for row in marked] == [
        ("right", 4),
        ("wrong", None),
        ("missing", None),
    ]


BY_STEPS = """
def search(level):
    queue, seen = [(level.start, "")], {level.start}
    for state, moves in queue:
        if level.is_won(state):
            return moves
        for move in "UDLRW":
            outcome, after = level.step(state, move)
            if outcome in ("playing", "won") and after not in seen:
                seen.add(after)
                queue.append((after, moves + move))
"""


@pytest.mark.parametrize(
    ("code", "expanded"),
    [
        (BY_STEPS, 9),
        ("import copy\nsearch = lambda level: tombtumble.searches.bfs(copy.deepcopy(level))", 9),
        ("search = lambda level: tombtumble.solve(level).moves", 10),
        ("search = lambda level: tombtumble.searches.bfs(tombtumble.parse(str(level))[0])", 9),
        ("search = lambda level: 'LDDR'", None),
    ],
)
def test_no_way_of_searching_scores_less_than_its_work(capfd, code, expanded):
    Path("bob.py").write_text(f"import tombtumble.searches\n{code}")
    first = rows(capfd, "--algorithm", "bob.py")[0]
    assert (first["verdict"], first["expanded"]) == ("optimal", expanded)
    assert ("Not counted" in first["why"]) == (expanded is None)


def test_each_student_has_their_own_helper_modules(capfd):
    for name, helper in ("a", "from tombtumble.searches import bfs as go"), ("b", "\ngo = 1 / 0"):
        Path(name).mkdir()
        Path(name, "utils.py").write_text(helper)
        Path(name, "main.py").write_text("from utils import go as search")
    assert main(["demo", "levels.txt", "--algorithm", "a/main.py", "b/main.py"]) == 2
    assert "b/main.py: ZeroDivisionError: division by zero (utils.py, line 2)" in (
        capfd.readouterr().err
    )
