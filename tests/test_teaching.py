"""Runs the assignment in docs/teaching.md, away from the checkout, and checks what it prints."""

import re
import shlex
from itertools import pairwise
from operator import add
from pathlib import Path

from driver import Driver

import tombtumble
from benchmarks import heuristics
from tombtumble.cli.main import main

PAGE = (Path(__file__).parents[1] / "docs" / "teaching.md").read_text()


def test_every_command_runs_and_prints_what_the_page_says(tmp_path, monkeypatch, capfd):
    statuses = []

    class Window(Driver):
        """Stands in for the desktop, and runs to the end of whatever is shown."""

        def run(self):
            statuses.append(self.finish_work().press("End").status)

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("tombtumble.cli.demo.open_window", lambda *_: Window())
    (starter,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    for folder in ".", "handed-in/ada":
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, "starter.py").write_text(starter)
    for block in re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL):
        for line, expected in re.findall(r"\$ tombtumble (.*)\n([^$]*)", block):
            command, _, target = line.partition(" > ")
            assert main(shlex.split(command)) == 0, command
            printed = capfd.readouterr().out
            assert printed.endswith(expected.removeprefix("...")), command
            if target:
                Path(target).write_text(printed)
    endings = ["Won in 4", "is 4", "Only 4 states", "20 moves, where 8 would do", "wins in 14"]
    for status, ending in zip(statuses, endings, strict=True):
        assert ending in status
    assert {path.name for path in Path().iterdir()} >= {"chart.png", "attempt.gif", "step-10.png"}
    assert ",1.0," in Path("marks/grades.csv").read_text("utf-8-sig")


def test_each_heuristic_is_sound_and_expands_a_third_less_than_the_last_as_the_page_says():
    totals = [0] * 4
    for level in tombtumble.load("graded"):
        counts = []
        for guess in heuristics.zero, heuristics.the_games, heuristics.walls, heuristics.stone:
            tombtumble.searches.astar(recorded := tombtumble.record(level), guess)
            counts.append(recorded.expanded)
        assert all(3 * later <= 2 * earlier for earlier, later in pairwise(counts)), level.title
        totals = list(map(add, totals, counts))
    assert tombtumble.check_heuristic(level, heuristics.stone).admissible
    assert all(f"| {total:,} | {round(total / totals[0], 3)} |" in PAGE for total in totals)
