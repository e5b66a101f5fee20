import io
import json
import subprocess
import sys

import pytest
from PIL import Image
from samples import CASES, HOPELESS, MAZE, ROOT, STAGE, last_turn

from tombtumble.cli import solving
from tombtumble.cli.main import main
from tombtumble.core.model import Outcome
from tombtumble.files.reader import read_levels


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.txt").write_text(f"; Gate\n{MAZE}{STAGE}")
    (tmp_path / "bad.txt").write_text(MAZE.replace("K", "?") + STAGE + "b: wall open\n" + HOPELESS)

    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(list(words))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_solve_prints_only_answers_and_never_loads_pygame():
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "solve"]
    done = subprocess.run(
        command, input=(CASES / "judge-mummy.txt").read_bytes(), capture_output=True
    )
    assert done.stdout.split() == (CASES / "judge-mummy.answers").read_bytes().split()
    assert b"tombtumble.core.solver.search" in done.stderr
    assert b"pygame" not in done.stderr


def test_solve_spells_moves_and_json(run):
    on_the_exit = "1\n+ +\n|E|\n+-+\n"
    assert run("solve", "--moves", stdin=STAGE + HOPELESS + on_the_exit) == (
        0,
        "6 RRRRRR\n-1\n0\n",
        "",
    )
    first = json.loads(run("solve", "--json", "two.txt")[1].splitlines()[0])
    assert list(first) == ["title", "puzzle", "answer", "moves", "states"]
    assert (first["title"], first["puzzle"], first["answer"]) == ("Gate", "maze", 4)
    assert last_turn(MAZE, first["moves"]).outcome is Outcome.WON


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["solve", "two.txt", "bad.txt"], "bad.txt:5:2: unknown character"),
        (["solve", "absent.txt"], "absent.txt: No such file"),
        (["solve"], "<stdin>: there is no level"),
        (["solve", "https://example.org/#v=1&level=eNo"], "<link>: the link is cut off"),
        (["slove", "two.txt"], "invalid choice"),
        (["bad.txt"], "bad.txt:5:2: "),
        (["play", "two.txt", "--level", "3"], "two.txt: there is no level 3"),
        (["play", "two.txt", "--level", "0"], "from 1 up"),
        (["demo", "two.txt", "--out", "x.mp4"], "must end in .gif or .png"),
        (["demo", "two.txt", "--out", "no/x.gif"], "there is no folder"),
        (["demo", "two.txt", "--out", "x.gif", "--size", "5x5"], "each side must be"),
        (["generate", "maze", "--size", "41"], "40"),
        (["link", "two.txt", "--moves", "UX"], "'X', which is no move"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(run, words, message):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert message in err


def test_a_search_past_its_limit_leaves_the_other_levels_answered(run, monkeypatch):
    monkeypatch.setattr(solving, "STATE_LIMIT", 2)
    status, out, err = run("solve", stdin=STAGE + MAZE + STAGE)
    assert (status, out) == (3, "6\n?\n6\n")
    assert "level 2 is too large to solve" in err


def test_check_shows_every_mistake_and_reports_on_sound_levels(run):
    status, out, err = run("check", "bad.txt")
    assert status == 2
    assert "    |?  | |\n     ^\n" in err
    assert "bad.txt:13: the legend names 'b'" in err
    assert out == "bad.txt:14: level 3: cannot be won\n"
    status, out, _ = run("check", "-", stdin="3 4 2\nS..G\n....\nB...\n")
    assert status == 0
    assert "par 2, 1 optimal solution\n" in out
    assert "the same without: switch B" in out


def test_a_link_can_be_solved(run):
    link = run("link", "two.txt", "--level", "2", "--site", "https://example.org/play/")[1].strip()
    assert link.startswith("https://example.org/play/#")
    assert run("solve", link) == run("solve", stdin=link) == (0, "6\n", "")
    for more in (run("link", "two.txt")[1], STAGE):
        assert run("solve", stdin=f"{link}\n{more}")[:2] == (2, "")


def test_generate_repeats_itself_and_gives_what_was_asked(run):
    words = ["generate", "maze", "--seed", "7", "--count", "2", "--size", "5", "--min-moves", "8"]
    status, out, _ = run(*words, "--classic")
    assert (status, out) == run(*words, "--classic")[:2]
    assert [level.plan.shape for level in set(read_levels(out))] == [(5, 5)] * 2
    assert all(int(answer) >= 8 for answer in run("solve", stdin=out)[1].split())


@pytest.mark.parametrize("level", ["1", "2"])
def test_demo_writes_a_picture_and_an_animation(run, level):
    for name in ("x.png", "x.gif"):
        assert run("demo", "two.txt", "--level", level, "--out", name, "--size", "320x240")[0] == 0
    with Image.open("x.png") as still, Image.open("x.gif") as animation:
        assert still.size == animation.size == (320, 240)
        assert len(still.getcolors(1 << 20)) > 200
        assert animation.n_frames > 30


def test_a_seed_need_not_be_utf_8(run):
    status, out, _ = run("generate", "maze", "--size", "4", "--seed", "caf\udce9")
    assert (status, len(read_levels(out))) == (0, 1)


def test_a_packs_link_holds_every_level_and_says_when_it_is_local(run):
    status, link, note = run("link", "two.txt", "--pack")
    assert (status, "no public site" in note) == (0, True)
    assert run("solve", f"Try these! {link}") == (0, "4\n6\n", "")
    assert run("link", link, "--pack", "--site", "https://example.org/")[2] == ""


def test_verify_judges_moves(run):
    link = run("link", "two.txt", "--level", "2", "--moves", "R2,R4")[1]
    assert run("verify", link) == (0, "The moves win in 6. Par is 6.\n", "")
    assert run("verify", "two.txt", "--level", "2", "right", "x", "6")[0] == 0
    status, out, _ = run("verify", "two.txt", "-", "--level", "2", stdin="1. R\n2. R\n")
    assert (status, "after 2 moves the level is unfinished" in out) == (1, True)
    status, out, _ = run("verify", "-", "RR", stdin="2 4 2\nS.._\n...G\n")
    assert (status, "Move 2 (R) loses." in out) == (1, True)
    assert "level 1 of 2; --level chooses another" in run("verify", "two.txt", "R6")[2]
    assert run("verify", "two.txt", "NNE")[:2] == run("verify", "two.txt")[:2] == (2, "")


@pytest.mark.parametrize(
    "data",
    [
        b"4\n6",
        "4 \r\n\r\n6\r\n".encode("utf-16"),
        "4 LDDR\n6 RRRRRR\n".encode("utf-8-sig"),
        b"Case #1: 4\nCase #2: 6\n",
        b'"4",\n6.0,\n',
        b"length = 4\nStage 2: Total moves: 6\n",
        b'4,"LDDR"\n6 List(Right, Right, Right, Right, Right, Right)\n',
    ],
)
def test_verify_reads_answers_as_they_are_saved(run, tmp_path, data):
    (tmp_path / "out").write_bytes(data)
    assert run("verify", "two.txt", "--answers", "out") == (0, "2 of 2 right.\n", "")


@pytest.mark.parametrize(
    ("answers", "status", "said"),
    [
        ("−1\n6", 1, "<stdin>:1: level 1 'Gate': expected 4, got -1\n1 of 2 right."),
        ("4", 1, "level 2: expected 6, got no answer"),
        ("4\n6\n7", 1, "<stdin>:3: there are 3 answers, for 2 levels"),
        ("4\nImpossible", 1, "level 2: expected 6, got -1"),
        ("4 6", 2, "<stdin>:1: expected one answer on the line"),
        ("states = 4", 2, "<stdin>:1: expected one answer on the line"),
        ("4 UUUU\n6", 1, "<stdin>:1: level 1 'Gate': got 4, but move 1 (U) is refused."),
        ("4 LDD\n6", 1, "got 4, but the moves leave the level unfinished\n1 of 2 right."),
        ("4 RLLDDR\n6", 1, "got 4, but the moves win in 6"),
        ("4 LDDRUU\n6", 1, "got 4, but the moves go on after the win, with 2 more"),
        ("4 LDDX\n6", 1, "got 4, but the moves hold 'X', which is no move"),
    ],
)
def test_verify_names_each_answer_that_differs(run, answers, status, said):
    got, out, err = run("verify", "two.txt", "--answers", "-", stdin=answers)
    assert (got, said in out + err) == (status, True)


def test_verify_replays_moves_even_where_there_is_no_par(run, tmp_path, monkeypatch):
    (tmp_path / "drop").write_text("1 4 2\nS_.G\n")
    status, out, _ = run("verify", "drop", "--answers", "-", stdin="-1 R")
    assert (status, "got -1, but move 1 (R) loses." in out) == (1, True)
    monkeypatch.setattr(solving, "STATE_LIMIT", 2)
    assert run("verify", "two.txt", "--answers", "-", stdin="4 LDDR\n6")[0] == 3
    assert run("verify", "two.txt", "--answers", "-", stdin="4 LDD\n6")[0] == 1
