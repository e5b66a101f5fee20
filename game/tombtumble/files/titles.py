"""Tells a title that was typed without its ';' from a mistyped piece of a level.

Taking such a piece for a title would give a wrong answer, so doubt counts against the title.
"""

from __future__ import annotations

import re

from tombtumble.core.model import Plan
from tombtumble.files.lines import mentions_link
from tombtumble.puzzles import PUZZLES

LONGEST_LOOK = 300  # characters
TITLE_ADVICE = "if it is a title, start it with ';'"


def why_not_a_title(text: str, above: Plan | None) -> str | None:
    text = text[:LONGEST_LOOK]
    if re.match(r"[0-9]|.[\s,]*[0-9]+[\s,]+[0-9][0-9\s,]*$", text):
        return f"this is not a header, which is only {header_forms()}"
    if mentions_link(text):
        return "a link must stand alone, not among levels"
    for puzzle in PUZZLES.values():
        own = above if above and above.puzzle == puzzle.name else None
        if cause := puzzle.why_not_a_title(text, own):
            return cause
        for form in puzzle.formats:  # a grid with no header would pass for a title and its lines
            only_squares = not form.header and not text.strip(
                "".join(form.squares).replace(" ", "")
            )
            if only_squares and len(text) > 3 and form.landmarks[0] in text:
                return f"this row is in the format of {form.name}, which needs a file of its own"
    return None


def header_forms() -> str:
    return " or ".join(puzzle.header_help for puzzle in PUZZLES.values())
