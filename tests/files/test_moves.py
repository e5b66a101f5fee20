from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import CASES, MAZE, STAGE

from tombtumble.core.source import InputError
from tombtumble.files.moves import SPELLINGS, is_moves, read_moves

IN_A_MAZE, IN_A_STAGE = "UDLRW", "UDLRX"


@pytest.mark.parametrize(
    "text",
    [
        "rrDLL",
        "R2,D,L2",
        "R 2, D, L 2",
        "R² D L²",
        "RIGHT x 2, Down, left×2.",
        "Right (x2); down; left (2)",
        "1. R2\r\n2. D\r\n\r\n3) L L\r\n",
        "1 right x2\n2 down\n3 left x2",
        "1. R 2. R 3. D 4. L2",
        "→→↓←←",
        "➡️ ➡️ ⬇️ ⬅️ x2",
        '["R", "R", "D", "L", "L"]',
        "\ufeff```\nR-R-D-L-L\n```",
        "5 RRDLL",
        "List(Right, Right, Down, Left, Left)\n",
        "val best = Vector(Right, Right,\n  Down, Left, Left);",
        "Stage 1: R2, D, L2",
        "level 12\nR2,D,L2",
        "R2, D, L2\nTotal moves: 5\n",
        "BFS solution:\nList(Right, Right, Down, Left, Left), length = 5",
    ],
)
def test_walkthrough_spellings(text):
    assert read_moves(text, IN_A_STAGE) == read_moves(text, IN_A_MAZE) == "RRDLL"
    assert is_moves(text)


def test_waiting_and_changing_cube():
    assert read_moves("wait x 2, W up", IN_A_MAZE) == "WWWU"
    assert read_moves("R S L SPACE U X D2 X R", IN_A_STAGE) == "RXLXUXDDXR"
    for total in (3, 4):
        assert read_moves(f"R2, _, D\nMoves: {total}", IN_A_STAGE) == "RRXD"
    assert is_moves("R_D")


@pytest.mark.parametrize(
    ("text", "letters", "cause"),
    [
        ("W W N", IN_A_MAZE, "compass directions such as 'N'"),
        ("S", IN_A_MAZE, "compass"),
        ("SSEE", IN_A_STAGE, "compass"),
        ("west", IN_A_MAZE, "compass directions such as 'WEST'"),
        ("R, wait", IN_A_STAGE, "'WAIT', which is no move in this puzzle"),
        ("R, jump", IN_A_STAGE, "'JUMP'"),
        ("R, slide", IN_A_MAZE, "'SLIDE'"),
        ("R0", IN_A_MAZE, "limit of 1 to 999"),
        ("R" + "9" * 5000, IN_A_MAZE, "limit of 1 to 999"),
        ("R999" * 101, IN_A_MAZE, "limit of 100,000"),
        ("U 2R", IN_A_MAZE, "the number 2 belongs to no move"),
        ("3 right\n2 down", IN_A_MAZE, "the number 3 belongs to no move"),
        ("(R D)x3", IN_A_STAGE, "no move"),
        ("R _ D", IN_A_MAZE, "'_', which is no move in this puzzle"),
        ("R2, D\nTotal moves: 6", IN_A_MAZE, "the total says 6, but the moves add up to 3"),
        ("Stage 1: R2\nStage 2: D", IN_A_MAZE, "the moves of one level"),
        ("Go up: R", IN_A_MAZE, "'GO'"),
        ("Right → Down → Left", IN_A_MAZE, "'→' is a move"),
    ],
    ids=lambda value: value[:20],
)
def test_what_could_be_misread_is_refused_by_name(text, letters, cause):
    with pytest.raises(InputError) as raised:
        read_moves(text, letters)
    assert cause in raised.value.mistake.cause


@given(st.text(IN_A_STAGE), st.randoms())
def test_any_mix_of_spellings_gives_the_same_moves(moves, random):
    words = []
    for move, run in groupby(moves):
        word, count = random.choice(SPELLINGS[move].split()), len(list(run))
        words += random.choice([[word] * count, [f"{word}{count}"], [f"{word} x {count}"]])
    assert read_moves(random.choice([", ", "\n"]).join(words), IN_A_STAGE) == moves
    assert read_moves(moves, IN_A_STAGE) == moves


def test_a_mistake_under_a_label_keeps_its_line():
    with pytest.raises(InputError) as raised:
        read_moves("\nStage 1\nList(Right,\nJump)", IN_A_STAGE)
    assert raised.value.mistake.line == 4


def test_the_longest_runs_are_read():
    """A quadratic reader would take hours over each."""
    assert read_moves("R" + " " * 1_900_000 + "D", IN_A_MAZE) == "RD"
    for text in ("n" * 1_900_000 + "q", "R" + "\u0301\u0316" * 900_000):
        with pytest.raises(InputError, match="no move"):
            read_moves(text, IN_A_MAZE)


def test_levels_and_links_are_not_moves():
    outside = [path.read_text() for path in (CASES / "outside").iterdir()]
    texts = [MAZE, f"Up and away\n{STAGE}", "up: http://a/#v=1&level=A", "", "Soo\nooT", "3 4"]
    texts += ["S.oo\nooTo", "--S--\n-oooT", "11X1\n1B11", "up: a/%23v=1", "a: wall open"]
    assert not any(map(is_moves, [*texts, *outside]))


@pytest.mark.parametrize("text", ["; New\n1 4\nS..G", "1 4\nS..G", "1 1\n+-+\n|E \n+-+"])
def test_a_level_with_a_mistyped_header_is_not_taken_for_moves(text):
    assert not is_moves(text)
