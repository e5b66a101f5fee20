"""A program's answers to a file of levels, as programs print them and people save them."""

from __future__ import annotations

import re
from typing import NamedTuple

from tombtumble.core.source import InputError
from tombtumble.files.lines import plain_text, written_lines
from tombtumble.files.moves import LENGTH_LABEL, folded, is_moves, read_moves

_LABEL = r"(?:case|level|stage|test)\s*+#?\s*+[0-9]++\s*+[:.)=]\s*+|[0-9]++(?:[:)]\s*+|\.\s++)"
_ANSWER = r"\"?(?P<answer>[-+]?[0-9]{1,18}|\?)(?:\.0+)?\"?"
_LINE = rf"(?:{_LABEL})?(?:{LENGTH_LABEL})?{_ANSWER}(?:[\s,;]++(?P<moves>.*))?"
_NAME = r"(?m)^[^\W\d][\w .-]{0,40}+:(?=.*\S)"  # of whose answer follows on its line
_MINUSES = str.maketrans("−–—", "---")


class GivenAnswer(NamedTuple):
    line: int
    value: int | None  # None for `?`, as `solve` prints past its limit
    moves: str  # in any spelling; empty if none are given
    counted: bool = True  # False for moves alone, whose number is the answer


def read_answers(text: str) -> list[GivenAnswer]:
    """One a line. It may follow a label (`Case #1: 4`), and be followed by moves (`4 LDDR`).

    Moves may also stand alone.
    """
    answers = []
    for number, line in written_lines(plain_text(text)):
        line = line.strip()
        if not line.startswith(";"):
            plain = folded(line).translate(_MINUSES)
            match = re.fullmatch(_LINE, re.sub("impossible|none", "-1", plain))  # judges; Python
            alone = re.sub(f"^(?:{_LABEL})", "", plain)
            if not match and is_moves(alone):
                answers.append(GivenAnswer(number, None, alone, counted=False))
                continue
            if not match or (match["moves"] and not is_moves(match["moves"])):
                cause = f"expected one answer on the line, such as 4, -1 or LDDR, not {line[:40]!r}"
                raise InputError(cause, number)
            value = None if match["answer"] == "?" else int(match["answer"])
            answers.append(GivenAnswer(number, value, match["moves"] or ""))
    return answers


def separate_answers(text: str, letters: str) -> list[str]:
    """The moves on each line, if each is written as a program would write a whole answer."""
    try:
        lines = [answer.moves for answer in read_answers(re.sub(_NAME, "", text)) if answer.moves]
        answers = [read_moves(line, letters) for line in lines]
    except InputError:
        return []
    whole = all(line.upper() == moves for line, moves in zip(lines, answers, strict=True))
    return answers if whole and any(len(moves) > 1 for moves in answers) else []
