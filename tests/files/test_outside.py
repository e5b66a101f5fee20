import pytest
from files.damage import damaged
from hypothesis import assume, given
from hypothesis import strategies as st
from samples import CASES, STAGE, last_turn, level_of

from tombtumble.core.model import Outcome
from tombtumble.core.solver.search import solve
from tombtumble.core.source import InputError
from tombtumble.files.reader import LevelFile, read_levels

LETTERS, DIGITS, HEADED = (
    (CASES / "outside" / f"{name}.txt").read_text()
    for name in ("letters-grid", "digits-grid", "two-number-header")
)
DRESSES = [
    "\n".join,
    lambda rows: 'val level =\n  """' + "\n    |".join(rows) + '""".stripMargin\n}',
    lambda rows: "level1 = ['" + "',\n          '".join(rows) + "']\nprint(solve(level1))",
    lambda rows: 'const b = [\r\n  "' + '",\r\n  "'.join(rows) + '",\r\n];',
    lambda rows: f"```python\n{rows}\n```",
    lambda rows: "My first stage\n\n" + "\n".join(f"    |{row}  " for row in rows),
]


def answers(text):
    return [solve(level.plan.rules()).answer for level in read_levels(text)]


def ground(text):
    """The squares that are not void, counted from the start."""
    stage = level_of(text).plan
    ((top, left),) = stage.find("S")
    return {(row - top, at - left, mark) for mark in ".^G" for row, at in stage.find(mark)}


@st.composite
def grids(draw, squares="........_"):
    random = draw(st.randoms(use_true_random=True))
    height, width = random.randint(2, 6), random.randint(3, 8)
    marks = random.choices(squares, k=height * width)
    for place, mark in zip(random.sample(range(len(marks)), 2), "SG", strict=True):
        marks[place] = mark
    return ["".join(marks[first : first + width]) for first in range(0, len(marks), width)]


def test_the_samples_have_their_answers_and_are_known_as_outside():
    assert [answers(text) for text in (LETTERS, DIGITS, HEADED)] == [[5], [6], [6]]
    assert LevelFile(HEADED).outside_format == "POJ 3322"
    assert LevelFile(STAGE).outside_format is LevelFile("10\n+-+\n").outside_format is None


@given(grids(), st.sampled_from(["o-ST", "10BX"]), st.sampled_from(DRESSES), st.booleans())
def test_a_grid_copied_out_of_code_has_the_answer_of_ours(rows, marks, dress, ragged):
    ours = f"{len(rows)} {len(rows[0])} 2\n" + "\n".join(rows)
    rows = [(row.rstrip("_") or "_") if ragged else row for row in rows]
    text = dress([row.translate(str.maketrans("._SG", marks)) for row in rows])
    assert answers(text) == answers(ours) == answers(level_of(text).text())


@given(grids(".....^_"), st.sampled_from("-– "), st.sampled_from(DRESSES))
def test_the_scala_format_has_traps_and_three_voids(rows, void, dress):
    assume(all(row.strip("_") for row in rows))  # or a bare one would be an empty line
    ours = f"{len(rows)} {len(rows[0])} 2\n" + "\n".join(rows)
    text = dress([row.translate(str.maketrans("._G^", f"o{void}T.")) for row in rows])
    assert ground(text) == ground(ours)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("    Sooo\n      oT", ["S...", "__.G"]),
        ("Soo\n ooT", ["S.._", "_..G"]),
        ("Soo–-\n   .oT", ["S..___", "___^.G"]),
        ("Soo-\n    oooT", ["S.._", "...G"]),  # a whole rectangle, pasted without its first indent
        ('a = """Sooo\n    oooT"""', ["S...", "...G"]),
        ("|Soo\n|\n|ooT", ["S..", "___", "..G"]),
        ("['Soo', '   ', 'ooT']", ["S..", "___", "..G"]),
        ('"Soo" . "ooT" .\n.mkString(" ")', ["S..", "..G"]),
    ],
)
def test_void_is_told_from_indents_and_code(text, rows):
    assert ground(text) == ground(f"{len(rows)} {len(rows[0])} 2\n" + "\n".join(rows))


@pytest.mark.parametrize(
    "text",
    [
        "S..#\n...G",
        "S...#\n#...T",
        "oSoo-\n-ooGo",
        "-----\n-Sxx-\n-xxT-",
        "OOO--\nOSOOT",
        "o S o o\no o o T",
    ],
)
def test_a_grid_in_no_known_format_is_told_so(text):
    with pytest.raises(InputError, match="fits none of the other formats"):
        read_levels(text)


@given(st.lists(grids(), min_size=1, max_size=3))
def test_a_file_with_headers_has_the_answers_of_ours(levels):
    theirs = "".join(f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n" for rows in levels)
    ours = "".join(f"{len(rows)} {len(rows[0])} 2\n" + "\n".join(rows) + "\n" for rows in levels)
    assert answers(theirs.translate(str.maketrans("_SG", "#XO")) + "0 0\n") == answers(ours)


@given(damaged(st.sampled_from([LETTERS, DIGITS, HEADED, DRESSES[2](DIGITS.split())])))
def test_a_damaged_file_gives_playable_levels_or_a_message(text):
    try:
        assert min(answers(text)) >= -1
    except InputError as error:
        assert error.mistake.cause


def test_the_void_is_all_round_and_a_block_may_lie():
    assert last_turn(LETTERS, "U").outcome is Outcome.LOST
    assert answers("; Lying\n3 5\n#####\n#XXO#\n#####\n") == [1]
    assert answers("B11X" + "1" * 96) == [2]  # as wide as the limit, with no room for more void


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LETTERS + DIGITS, "f: the file fits more than one format"),
        ("abc\ndef", "f:1: there is no level here"),
        (LETTERS.replace("oSo", "oS?"), "f:2:3: unknown character '?' (read in the format of the"),
        (LETTERS.replace("T", "o"), "f:1: the level has no goal (read in"),
        (LETTERS.replace("oSo", "SSo"), "f:2:2: a second start"),
        (LETTERS + "xyzzy", "f:6: this is neither a row nor code"),
        (LETTERS + "o o ? o", "f:6: this is neither a row nor code"),
        (LETTERS + ".. (..", "f:6: this is neither a row nor code"),
        (LETTERS + 'print("...")', "f:6: this is neither a row nor code"),
        ("5\n8\n" + LETTERS, "f:1: no format that is read gives its size on two lines"),
        ("2 4\nS...\n...G", "f:1: this is not a header"),
        (STAGE + LETTERS + STAGE, "f:6: this row is in the format of the Scala"),
        (LETTERS + STAGE, "f:2: this row is in the format of the Scala"),
        ("Tools\n1 3 2\nS?G", "f:3:2: unknown character '?': a square is"),
        ("B111\n  1X", "f:2: the row is not indented"),
        ("Sooo\n\toT", "f:2: the row is not indented"),
        ('a = """Sooo\n  oT"""', "f:2: the row is not indented"),
        (DIGITS.replace("B", "1").replace("X", "1"), "f:1: the level has no start"),
        ("['1B11', 'abcd', '11X1']", "f:1: this is neither a row nor code"),
        ("[['1', 'B', '1'],\n ['1', 'X', '1']]", "f:1: this is neither a row nor code"),
        ("B" + "1" * 99 + "X", "f:1: the stage's width is 101"),
        (HEADED.replace("6 8", "7 8"), "f:7: a row is missing"),
        (HEADED.replace("6 8", "5 8"), "f:7: no header asks for this line"),
        (HEADED.replace("#X..", "#X."), "f:3:8: the row is too short"),
        (HEADED + HEADED, "f:9: text follows the last line"),
    ],
    ids=lambda value: value[:40] if value.startswith("f:") else "",
)
def test_a_mistake_gets_its_place_and_cause(text, message):
    with pytest.raises(InputError) as raised:
        read_levels(text)
    assert raised.value.mistake.describe("f").startswith(message)
