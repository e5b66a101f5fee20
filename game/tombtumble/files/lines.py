"""Text as people save and paste it, made into plain numbered lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tombtumble.core.model import Level, Plan
from tombtumble.core.source import TextLine

LINK_START = "(?:#|%23)(?=v(?:=|%3[Dd]))"  # mail programs may escape it
_ASK, _HINT = "ask:", "hint:"
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_ODD_SPACES = dict.fromkeys("\ufeff\u200b\x1a", "") | dict.fromkeys("\xa0\u2007\u202f", " ")


def plain_text(text: str) -> str:
    """The text with plain spaces and line ends, and with its code fences emptied."""
    text = _with_plain_line_ends(_with_plain_spaces(text))
    fenced = "```" in text or "~~~" in text
    return re.sub(r"(?m)^[^\S\n]*+(?:```|~~~).*", "", text) if fenced else text


def split_lines(text: str) -> list[str]:
    """The lines, as messages number them."""
    return _with_plain_line_ends(text).removesuffix("\n").split("\n")


def written_lines(plain: str, number: int = 1) -> Iterator[TextLine]:
    """The lines of plain text that are not empty. Its first line has that number."""
    counted = 0
    for match in re.finditer(r"(?m)^[^\S\n]*+\S.*", plain):
        number, counted = number + plain.count("\n", counted, match.start()), match.end()
        yield TextLine(number, match[0].rstrip())


def as_comment(text: str) -> str:
    """Typed text as it would be read back from a comment."""
    return " ".join(split_lines(_with_plain_spaces(text))).strip()


def is_comment(line: TextLine) -> bool:
    return line.text.lstrip()[:1] == ";"


def mentions_link(text: str) -> bool:
    """Whether a link stands outside the comments, even wrapped and quoted."""
    lines = (line.strip().lstrip("\ufeff> \t") for line in text.splitlines())
    return bool(re.search(LINK_START, "".join(line for line in lines if line[:1] != ";")))


def titled(plan: Plan, comments: Sequence[TextLine]) -> Level:
    """Of those that start with neither `Ask:` nor `Hint:`, the first is the title."""
    texts = [line.text.strip().removeprefix(";").strip() for line in comments]

    def after(label: str) -> str:
        found = (text[len(label) :].strip() for text in texts if text.lower().startswith(label))
        return " ".join(filter(None, found))

    title, *intro = [text for text in texts if not _is_labelled(text)] or [""]
    return Level(plan, title, tuple(intro), after(_HINT), after(_ASK))


def misreading(level: Level) -> str:
    """Why a level's title or introduction would not read back as that. Empty if they would."""
    for text in filter(_is_labelled, (level.title, *level.intro)):
        start, part = ("Ask:", "question") if text.lower().startswith(_ASK) else ("Hint:", "hint")
        return f"A line that starts “{start}” is read as the level's {part}. Start it another way."
    return ""


def _is_labelled(text: str) -> bool:
    return text.lower().startswith((_ASK, _HINT))


def _with_plain_line_ends(text: str) -> str:
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    return text


def _with_plain_spaces(text: str) -> str:
    for odd, plain in _ODD_SPACES.items():
        text = text.replace(odd, plain)
    return text
