"""Words that the play screen, the editor and the lists share."""

from __future__ import annotations

from tombtumble.core.source import Mistake


def par_reading(par: int | None) -> str:
    return "?" if par is None else "none" if par < 0 else str(par)


def in_plain_words(mistake: Mistake) -> str:
    """A sentence for someone who sees the board, and not the letters of its file."""
    words = mistake.plain or mistake.cause
    return f"{words[:1].upper()}{words[1:]}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
