import re
import textwrap
from types import SimpleNamespace

import pytest
from files.damage import damaged
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from samples import MAZE, ROOT, SPLIT, STAGE, level_of, level_texts

from tombtumble.core.solver.search import solve
from tombtumble.core.source import InputError
from tombtumble.files.links import make_link, parse_link
from tombtumble.files.reader import FILE_LIMIT, decode, entries, read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.puzzle import Puzzle

SIDE_EXITS = "2\n+-+-+\n|E   \n+ + +\n|   |\n+-+-+\n2\n+-+-+\n   E|\n+ + +\n|   |\n+-+-+\n"
CLEAN = f"; Café “noir”\n; Mind the gap\n{MAZE}{SPLIT}{SIDE_EXITS}; Ende\n{STAGE}"
SAVED = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "marks where files were joined": CLEAN.replace("; Ende", "\ufeff; Ende").encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "empty lines": CLEAN.replace("\n", "\n \n").encode(),
    "trailing spaces added": CLEAN.replace("\n", " \t \n").encode(),
    "trailing spaces stripped": re.sub(" +\n", "\n", CLEAN).strip().encode(),
    "indented": textwrap.indent(CLEAN, "    ").encode(),
    "indented with tabs": textwrap.indent(CLEAN, "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "fenced": f"```text\n{CLEAN}```\n".encode(),
    "commas and tabs": CLEAN.replace("4 15 2", "4, 15,2").replace("3 12 2", "3\t12\t2").encode(),
    "small letters": CLEAN.replace(MAZE, MAZE.lower())
    .replace("#S", "#s")
    .replace("G#", "g#")
    .encode(),
    "legend capitals": CLEAN.replace("soft opens", "SOFT Opens")
    .replace("bridge", "Bridge")
    .encode(),
    "walls either way": CLEAN.replace("+ +-+G+", "+ +|+G+").replace("|K  | |", "-K  - |").encode(),
    "comments inside": CLEAN.replace("b: bridge", "; note\nb: bridge").encode(),
    "bare titles": CLEAN.replace("; ", "").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(way):
    assert read_levels(decode(SAVED[way])) == read_levels(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["È", "ÿ", "½ × 2", "coding: cp1252 é", "¡¡¡¡¡¡¡¡¡¡"])
def test_a_title_keeps_its_letters(title, encoding):
    text = f"; {title}x\n{STAGE}"
    assert decode(text.encode(encoding)) == text


def test_comments_before_a_header_are_its_title_and_introduction():
    first, second, *_ = read_levels(CLEAN)
    assert (first.title, first.intro, second.title) == ("Café “noir”", ("Mind the gap",), "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: there is no level"),
        ("hello\n", "f:1: there is no level"),
        ("3 4\n", "f:1: this is not a header, which is only 'N' for a maze or 'H W L'"),
        ("41\n", "f:1: the maze's size is 41, outside the limit of 1 to 40"),
        ("9" * 5000, "f:1: a number in the header"),
        ("101 3 2\n", "f:1: the stage's height is 101"),
        ("1 3 21\nS.G", "f:1: the block's length is 21"),
        (MAZE.replace("+ +-+ +\n", ""), "f:6: a row is missing"),
        (MAZE.replace("+-+ +-+\n", ""), "f:7: a row is missing"),
        (MAZE + "+-+-+-+", "f:9: a row is left over"),
        (MAZE.replace("|  E  |", "|  E |"), "f:3:7: the row is too short"),
        (MAZE.replace("|  E  |", "|  E"), "f:3:5: the row is too short"),
        (MAZE.replace("|  E  |", "|  E  ||"), "f:3:8: the row is too long"),
        (MAZE.replace("K", "?"), "f:5:2: unknown character '?'"),
        (MAZE.replace("E", " "), "f:1: the level has no explorer"),
        (MAZE.replace("K", "E"), "f:5:2: a second explorer"),
        (MAZE.replace("+-+ +-+", "+-+-+-+"), "f:1: the level has no exit"),
        (MAZE.replace("|K", " K"), "f:8:4: a second exit"),
        (MAZE.replace("|K", "GK"), "f:5:1: a gate cannot be on the border"),
        (MAZE + "trap: 4,1", "f:9: there is no square 4,1"),
        (MAZE + "traps 2,1\n" + MAZE, "f:9: this looks like a legend line"),
        (STAGE.replace("3 12", "4 12"), "f:4: a row is missing"),
        (STAGE.replace("3 12", "2 12") + STAGE, "f:4: a row is left over"),
        (STAGE.replace("A.", "A"), "f:3:12: the row is too short"),
        (STAGE.replace("A", "1"), "f:3:5: unknown character '1'"),
        (STAGE.replace("S", "."), "f:1: the level has no start"),
        (STAGE.replace("A", "G"), "f:3:11: a second goal"),
        (STAGE + "b: wall open", "f:5: the legend names 'b'"),
        (STAGE + "A: soft opens A", "f:5: the legend names 'A'"),
        (STAGE + "a: wall open\na: wall closed", "f:6: a second legend line"),
        (STAGE + "a: door", "f:5: expected 'wall' or 'bridge'"),
        (STAGE + "A: splits 2,2 2,3", "f:5: a split's squares cannot"),
        (STAGE.replace("12 2", "12 3") + "A: splits 2,2 2,9", "f:5: only a block of length 2"),
        (STAGE + "a wall open\n" + STAGE, "f:5: this looks like a legend line"),
        (STAGE + "a, b: wall open\n" + STAGE, "f:5: this looks like a legend line"),
        (STAGE + "Twelveletter\n" + STAGE, "f:5: a row is left over"),
        (STAGE + SPLIT.replace("4 15 2", "4 15"), "f:5: this is not a header"),
        ("2nd try\n" + STAGE, "f:1: this is not a header"),
        ("1 10 2\nSA..aa...G\nA is soft\n1 4 2\nS..G", "f:3: this looks like a mistyped legend"),
        ("1 10 2\nSA..a....G\nA sotf\n1 4 2\nS..G", "f:3: this looks like a mistyped legend"),
        (STAGE + "Keep 'a' OPEN\n" + MAZE, "f:5: this looks like a mistyped legend line for 'a'"),
        (MAZE + "There is a trap on 2,1\n" + MAZE, "f:9: this looks like a legend line"),
        (STAGE + "Ak splits 2,2 2,9\n" + MAZE, "f:5: this looks like a legend line"),
        ("1 5 2\nS.S.G", "f:2:3: a second start (S); a level has exactly one, or 2 in a line"),
        ("1 5 3\nSS..G", "f:2:2: a second start"),
        ("2 3 2\nS..\n.SG", "f:3:2: a second start"),
        (STAGE + "The end", "f:5: this text belongs to no level"),
    ],
    ids=lambda value: value[:40] if value.startswith("f:") else "",
)
def test_a_mistake_gets_its_place_and_cause(text, message):
    with pytest.raises(InputError) as raised:
        read_levels(text)
    assert raised.value.mistake.describe("f").startswith(message)


MISTYPED = """\
a; wall open|wall a: open|switch A: soft|bridge a open|a b: wall open|a and b: wall open|\
ab: wall open|a-e: wall open|- a: wall open|'a': bridge open|a. bridge open|A -> a|a： wall open|\
A sotf|A haevy|a wlal opne|Asoft|. . S . .|http://example.org/#v=1&level=eNo|x 3 2"""
MISTYPED_TRAPS = "trap; 1,1|trap 1 1|Trap at 1,1|trpa: 2,1|trpa 2,1|trap [2,1]|(2,1)|a: wall open"


@pytest.mark.parametrize(
    ("level", "line"),
    [(STAGE, line) for line in MISTYPED.split("|")]
    + [(MAZE, line) for line in MISTYPED_TRAPS.split("|")],
)
def test_a_mistyped_line_never_becomes_the_next_levels_title(level, line):
    with pytest.raises(InputError) as raised:
        read_levels(f"{level}{line}\n; Next\n{STAGE}")
    assert raised.value.mistake.line == level.count("\n") + 1


def slips(line):
    """The line with one character wrong, missing, added or swapped."""
    for at in range(len(line) + 1):
        before, after = line[:at], line[at:]
        yield from (before + after[1:], before + after[1:2] + after[:1] + after[2:])
        for mark in "xAé7 :.-?":
            yield from (before + mark + after, before + mark + after[1:])


@settings(max_examples=25)
@given(level_texts, st.data())
def test_no_row_or_legend_line_with_one_slip_passes_for_a_title(text, data):
    (entry,) = entries(text)
    assume(not entry.mistakes)
    legend = ["trap: 1,2"] if "+" in text else ["A: soft", "B: heavy", "b:wall open", "B:soft"]
    rows = [row for row in text.splitlines()[1:] if not set(row) & set("SGE")]
    line = data.draw(st.sampled_from(legend + rows))
    for slip in slips(line):
        try:
            _, second = read_levels(f"{text}{slip}\n{STAGE}")
        except InputError:
            continue
        assert not second.title, slip


@pytest.mark.parametrize(
    "title",
    [
        "A Hard One",
        "A Long Walk",
        "Soft Landing",
        "Level 2",
        "Heavy",
        "So Too",
        "#1",
        "Trap 2",
        "Level 3: bridge",
        "The 1,000 Steps",
        "The Open Wall",
        "B is soft",  # the stage above has no B
        "A and a",
        "Room 3, 4",
        "Open the way to G",
        "Finale: Bridge of Sighs",
        "https://example.org/x",
    ],
)
@pytest.mark.parametrize("above", [MAZE, STAGE])
def test_a_plain_title_needs_no_semicolon(above, title):
    assert read_levels(f"{above}{title}\n{MAZE}")[1].title == title


def test_one_faulty_row_does_not_hide_a_levels_other_mistakes():
    text = (
        STAGE.replace("G", "?")
        + "a wall open\nb: wall open\n"
        + MAZE.replace("E", "?")
        + "trap: 9,9"
    )
    lines = [[mistake.line for mistake in entry.mistakes] for entry in entries(text)]
    assert lines == [[3, 5, 6, 1], [9, 15, 7]]


def test_the_limits_on_monsters_and_on_a_file_are_named():
    rows = ["|E M M M|", "|M M M M|", "|M M     ", "|       |"]
    crowded = "4\n+-+-+-+-+\n" + "\n+ + + + +\n".join(rows) + "\n+-+-+-+-+"
    with pytest.raises(InputError, match="9 monsters, past the limit of 8"):
        read_levels(crowded)
    with pytest.raises(InputError, match="limit of 100,000 lines"):
        read_levels(STAGE + "; on and on\n" * 100_001)
    with pytest.raises(InputError, match="32 MB"):
        decode(bytes(FILE_LIMIT + 1))


@given(level_texts, st.text(st.characters(categories=["L", "N", "P", "S"])))
def test_a_level_survives_being_written_and_read_and_linked(text, title):
    level = level_of(text)._replace(title=title, intro=("; 3 4 5",))
    assert level_of(level.text()) == level
    link = parse_link(make_link("https://example.org/a#old", level, "udlr"))
    assert (link.level, link.moves) == (level, "UDLR")


@given(st.binary() | damaged(level_texts).map(str.encode))
def test_any_bytes_give_playable_levels_or_a_message(data):
    try:
        for level in read_levels(decode(data)):
            assert solve(level.plan.rules()).answer >= -1
    except InputError as error:
        assert error.mistake.cause


def test_every_level_in_the_docs_has_the_answer_that_it_claims():
    pages = "\n".join(path.read_text() for path in sorted((ROOT / "docs").glob("*.md")))
    examples = re.findall(r"```level\n(.*?)```\s+The answer is (-?\d+)", pages, re.DOTALL)
    assert len(examples) == pages.count("```level") >= 4
    for text, answer in examples:
        assert solve(level_of(text).plan.rules()).answer == int(answer)


def test_an_unfinished_level_is_still_given_for_the_editor():
    (entry,) = entries(STAGE.replace("G", "."))
    assert entry.level.plan.shape == (3, 12)
    assert [mistake.cause for mistake in entry.mistakes] == ["the level has no goal (G)"]


@pytest.mark.parametrize(
    ("text", "square", "words"),
    [
        (STAGE.replace("G", "."), None, "the level has no goal"),
        (STAGE.replace("A", "G"), (1, 10), "a second goal; a level has exactly one"),
        (STAGE + "A: splits 2,2", (1, 4), "a splitter needs two squares for its cubes"),
        (MAZE.replace("K", "E"), (1, 0), "a second explorer; a level has exactly one"),
        (MAZE.replace("|K", " K"), (2, 1), "a second exit; a level has exactly one"),
        (MAZE.replace("|K", "GK"), (1, 0), "a gate cannot be on the border"),
    ],
)
def test_a_mistake_has_a_square_and_words_without_letters(text, square, words):
    (mistake,) = next(entries(text)).mistakes
    assert (mistake.square, mistake.plain or mistake.cause) == (square, words)


@pytest.mark.parametrize(
    ("text", "moves"), [("1 3 2\nSSG", "R"), ("1 3 2\nssg", "R"), ("4 1 3\nG\nS\nS\nS", "U")]
)
def test_a_block_may_start_lying(text, moves):
    assert solve(level_of(text).plan.rules()).moves == moves


def test_a_third_puzzle_is_read_through_its_record_alone(monkeypatch):
    def read(numbers, header, body, mistakes):
        return SimpleNamespace(puzzle="count", numbers=numbers, row=body[0].text), 1

    count = Puzzle("count", r"count ([0-9]+)", "'count N'", read, (), None, None, None, None)
    monkeypatch.setitem(PUZZLES, "count", count)
    _, level, last = read_levels(f"{MAZE}; Five\ncount 5\n1 2\nBare title\n{STAGE}")
    assert (level.title, level.plan.numbers, level.plan.row) == ("Five", [5], "1 2")
    assert last.title == "Bare title"
    with pytest.raises(InputError, match="or 'count N'"):
        read_levels("count five")


@pytest.mark.parametrize("targets", ["2,2", "2,2 2,3"])
def test_a_half_wired_splitter_keeps_its_targets(targets):
    text = f"{STAGE}A: splits {targets}\n"
    (entry,) = entries(text)
    assert (entry.level.text(), len(entry.mistakes)) == (text, 1)
