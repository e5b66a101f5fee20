"""The command line. A command's module is imported only when it runs, so `solve` starts fast."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module

from tombtumble.cli.failure import BAD_INPUT, INTERRUPTED, SEARCH_LIMIT, Failure
from tombtumble.core.solver.search import GC_THRESHOLDS, OUT_OF_MEMORY

BROKEN_PIPE = 141
COMMANDS = {
    "play": "play a level file or a link, or open the game",
    "solve": "print the fewest moves that win each level, or -1",
    "demo": "show a solution, some moves or the search, in a window or as pictures",
    "check": "report mistakes, par, and pieces that do not matter",
    "verify": "judge moves, or a program's answers",
    "compare": "run searches or heuristics, the game's or a class's, and mark them",
    "levels": "list the files that come with the game",
    "generate": "print new solvable levels",
    "edit": "open the editor",
    "link": "print a link that holds a level or a pack",
    "web": "serve the browser game, or build it as a site or as one file",
}


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    mistyped_command = len(words) > 1 and words[0].isalpha() and not words[1].startswith("-")
    if not words or not (words[0] in (*COMMANDS, "-h", "--help") or mistyped_command):
        words = ["play", *words]
    _prepare_output()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(*GC_THRESHOLDS)
    atexit.register(gc.freeze)  # collecting at exit would take a sixth of a small `solve`
    try:
        arguments = _parse(words)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.status
    except MemoryError as error:
        error.__traceback__ = None  # which holds the search, and so all the memory
        print(f"{words[0]}: {OUT_OF_MEMORY}", file=sys.stderr)
        return SEARCH_LIMIT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # commands report their own files, so this is standard output
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())  # or the exit would flush it again
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        print(f"{error.filename or '<stdout>'}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    return status


def _prepare_output() -> None:
    """Python gives None for a closed stream. Messages can go unseen, but results must fail."""
    sys.stderr = sys.stderr or io.StringIO()
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file its old code page, and a title may not fit a terminal's.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )


def _parse(words: list[str]) -> Namespace:
    """Only the command that is named is imported, and asked for its options."""
    if words[0] not in COMMANDS:
        _overview().parse_args(words)  # prints the help or an error, and exits
    name = words[0]
    module = import_module(f"tombtumble.cli.{name}")
    parser = ArgumentParser(f"tombtumble {name}", description=COMMANDS[name])
    module.add_options(parser)
    parser.set_defaults(run=module.run)
    return parser.parse_intermixed_args(words[1:])


def _overview() -> ArgumentParser:
    parser = ArgumentParser(
        "tombtumble",
        description="Tomb & Tumble: a mummy maze and a rolling block.",
        epilog="With no command it opens the game; with only a FILE it plays that.",
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser
