"""Options and kinds of value that several commands share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tombtumble.core.source import InputError
from tombtumble.files.links import FASTEST, SLOWEST, Link, read_speed


def add_level(parser: ArgumentParser, optional: bool = False) -> None:
    what = "a level file, @NAME, a link, or - for standard input"
    parser.add_argument("file", metavar="FILE", nargs="?" if optional else None, help=what)
    parser.add_argument("--level", type=positive, metavar="N", help="which level, from 1")


def positive(word: str) -> int:
    if not (word.isascii() and word.isdigit() and int(word[:18]) > 0 and len(word) <= 18):
        raise ArgumentTypeError(f"expected a whole number from 1 up, not {word!r}")
    return int(word)


def speed(word: str) -> float:
    try:
        return read_speed(word)
    except InputError as error:
        raise ArgumentTypeError(error) from None


def add_view(parser: ArgumentParser, algorithms: str) -> None:
    """The options that say what a demonstration shows. `view_in` reads them."""
    add = parser.add_argument
    add("--search", action="store_true", help="the search, from where any moves lead")
    add("--by-state", action="store_true", help="the search, one state at a time")
    add("--algorithm", action="extend", nargs="+", metavar="A", help=f"{algorithms}; two race")
    add("--speed", type=speed, metavar="X", help=f"from {SLOWEST} to {FASTEST}")
    add("--no-controls", action="store_true", help="for a projector or an iframe")


def view_in(arguments: Namespace, link: Link | None) -> Link:
    """The options, over any link's own fields."""
    link = link or Link("")
    return link._replace(
        search=bool(link.search or arguments.search or arguments.by_state or arguments.algorithm),
        by_state=link.by_state or arguments.by_state,
        algorithms=tuple(arguments.algorithm or link.algorithms),
        speed=arguments.speed or link.speed,
        controls=link.controls and not arguments.no_controls,
    )


def dimensions(word: str) -> tuple[int, int]:
    first, _, second = word.lower().replace("×", "x").partition("x")
    return positive(first.strip()), positive((second or first).strip())


def text(word: str) -> str:
    """Any word, with the bytes that are not UTF-8 written as escapes."""
    return word.encode(errors="backslashreplace").decode()
