import codecs

import pytest
from samples import MAZE, STAGE, level_of

from tombtumble.core.source import InputError
from tombtumble.files.reader import decode
from tombtumble.files.rewriting import cut_into_levels, encoded_like, rewritten


def test_rewriting_one_level_keeps_all_the_other_text():
    before = f"My maze\n{MAZE.lower()}\n".replace("\n", "\r\n")
    after = "\r\n  1 4 2\r\n  s..g\r\n; the end\r\n"
    file = cut_into_levels(before + "; Old\r\n1 3 2\r\n; inside\r\nS.G\r\n" + after)
    first, old, last = file.sources
    new = rewritten(old, level_of(old), level_of("; New\n1 4 3\nS..G"), file.line_end)
    expected = before + "; New\r\n1 4 3\r\n; inside\r\nS..G\r\n" + after
    assert file.holding((first, new, last)) == expected


def test_a_new_title_leaves_the_rows_as_they_were_typed():
    source = "  1 4 2\n  s..g"
    level = level_of(source)
    assert rewritten(source, level, level._replace(title="A\vB"), "\n") == f"; A\vB\n{source}"


@pytest.mark.parametrize(
    "head",
    [
        "; Привет\n".encode("cp1251"),
        "; Größe\n".encode() + "; Größe\n".encode("cp1252"),
        codecs.BOM_UTF8 + "; 日本\r\n".encode(),
    ],
)
def test_lines_that_were_there_keep_their_bytes(head):
    old = head + STAGE.encode()
    assert encoded_like(old, decode(old) + MAZE) == old + MAZE.encode()


def test_a_file_keeps_its_encoding_or_is_not_written():
    assert encoded_like(STAGE.encode("utf_16"), MAZE) == MAZE.encode("utf_16")
    old = f"; Größe\n{STAGE}"
    new = f"{old}; Café\n{MAZE}"
    assert decode(encoded_like(old.encode("cp1252"), new)) == new
    with pytest.raises(InputError, match="Save as"):
        encoded_like(old.encode("cp1252"), f"{old}; 日本\n{MAZE}")


def test_a_title_that_looks_like_a_number_survives_an_edit():
    source = "#1\n1 4 2\nS..G"
    level = level_of(source)
    new = level._replace(plan=level_of("1 4 2\nS.^G").plan)
    assert rewritten(source, level, new, "\n") == "#1\n1 4 2\nS.^G"
